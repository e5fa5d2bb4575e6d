import { parseEnv } from '../envfile/parse.ts';
import { findTemplates } from '../envfile/templates.ts';
import type { Difference, ScenarioRecord } from '../evidence/record.ts';
import { decodeText } from '../files/text.ts';
import type { Tree } from '../files/tree.ts';
import type { Findings } from './findings.ts';

type EnvKey = NonNullable<ScenarioRecord['envKeys']>[number];

const MAX_BYTES = 1_000_000;
const MOST_KEYS = 1000;

/** The keys of the env templates in `folders`, each where it first stands. */
export function readEnvKeys(tree: Tree, folders: string[]): EnvKey[] {
  const keys = new Map<string, EnvKey>();
  for (const file of [...new Set(folders)].flatMap((folder) => findTemplates(tree, folder))) {
    const text = decodeText(tree.readBytes(file, MAX_BYTES) ?? Buffer.alloc(0));
    for (const { key, start } of parseEnv(text)) {
      if (keys.has(key) || keys.size >= MOST_KEYS) continue;
      keys.set(key, { key, place: { file, line: text.slice(0, start).split(/\r\n?|\n/).length } });
    }
  }
  return [...keys.values()];
}

export function compareEnvKeys({ envKeys: now = [] }: ScenarioRecord, { envKeys: before }: ScenarioRecord): Findings {
  if (before === undefined || before.length >= MOST_KEYS) {
    return { differences: [], unproven: ["The base's env keys are not all known, so none are compared."] };
  }
  const differences: Difference[] = now
    .filter(({ key }) => !before.some((other) => other.key === key))
    .map(({ key, place }) => ({
      kind: 'env-key-added',
      subject: key,
      message: `${place.file} has a new key: ${key}`,
      place,
    }));
  return { differences, unproven: [] };
}
