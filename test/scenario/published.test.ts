import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadScenarios } from '../../src/scenario/load.ts';

const filesIn = (folder, pattern) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => pattern.test(path) && !path.includes('node_modules'))
    .map((path) => ({ file: join(folder, path), text: readFileSync(join(folder, path), 'utf8') }));

const examples = filesIn('examples', /\.(ya?ml|json)$/).filter(
  ({ file, text }) => /(?<!workflows)\/firstrun\.\w+$/.test(file) || /^scenarios:/m.test(text),
);
const readme = existsSync('README.md') ? [{ file: 'README.md', text: readFileSync('README.md', 'utf8') }] : [];
const blocks = [...readme, ...filesIn('docs', /\.md$/)].flatMap(({ file, text }) =>
  [...text.matchAll(/^( *)```ya?ml\n([^]*?)^\1```/gm)]
    .map(([, indent, block], index) => ({
      file: `${file}, block ${index + 1}`,
      text: block.replaceAll(new RegExp(`^${indent}`, 'gm'), ''),
    }))
    .filter((block) => /^scenarios:/m.test(block.text)),
);

test.each([...examples, ...blocks])('$file loads', (source) => {
  expect(loadScenarios(source, { names: [] }).length).toBeGreaterThan(0);
});
