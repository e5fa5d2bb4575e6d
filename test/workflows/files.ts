import { readdirSync, readFileSync } from 'node:fs';

export const read = (path) => readFileSync(path, 'utf8');

const list = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
export const OWN = list('.github/workflows');
export const EXAMPLES = list('examples/workflows');

/** The whole workflows among a page's YAML blocks. */
export function workflowsIn(page) {
  return [...read(page).matchAll(/```yaml\n((?:name|on):.*?)```/gs)].map(([, text]) => text);
}

/** Points an example at the Action and the workflows of the repository that it lies in. */
export function localised(text) {
  return text.replaceAll(/OWNER\/firstrun\/?(\S*)@main/g, './$1');
}
