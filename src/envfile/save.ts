import { closeSync, constants, lstatSync, openSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { EnvFile } from '../evidence/record.ts';
import { writeAtomically } from '../files/atomic.ts';
import { checkBytes } from '../files/limits.ts';
import { isInside, realPath } from '../files/paths.ts';
import { decodeText } from '../files/text.ts';
import { openTree, type Tree } from '../files/tree.ts';
import { fillTemplate, findMissing } from './fill.ts';
import { lastByKey, parseEnv } from './parse.ts';
import { findTemplates, targetOf } from './templates.ts';

export interface SavedEnv {
  files: EnvFile[];
  /** The generated values, for redaction. */
  secrets: string[];
}

export const MAX_BYTES = 1_000_000;

/**
 * Writes the env files of `directory` in the clone at `root`. Where the checkout makes that impossible, it throws
 * an error whose message is fit to be the step's reason. `only` names the one template to use. A value for which
 * `works` holds is not reported as missing, though it looks like a placeholder.
 */
export function saveEnv(
  root: string,
  directory: string,
  values: Record<string, string>,
  only?: string,
  works?: (key: string, value: string) => boolean,
): SavedEnv {
  const tree = openTree(root);
  const sources: { file: string; template?: string; text: string }[] = (
    only ? [only] : findTemplates(tree, directory)
  ).map((template) => ({ file: targetOf(template), template, text: readEnv(tree, template) }));
  const keys = Object.keys(values);
  if (sources.length === 0 && keys.length > 0) {
    sources.push({ file: posix.join(directory, '.env'), text: keys.map((key) => `${key}=\n`).join('') });
  }

  const secrets = new Map<string, string>();
  const stillMissing = (missing: string[], text: string): string[] => {
    const assignments = lastByKey(parseEnv(text));
    return missing.filter((key) => !works?.(key, assignments.get(key)?.value ?? ''));
  };
  const files = sources.map(({ text, ...names }) =>
    inFolder(root, directory, (folder): EnvFile => {
      const path = join(folder, posix.basename(names.file));
      if (lstatSync(path, { throwIfNoEntry: false })) {
        const existing = readEnv(tree, names.file);
        const missing = stillMissing(findMissing(existing, text, values), existing);
        return { ...names, written: false, filled: [], generated: [], missing };
      }
      const { text: content, ...outcome } = fillTemplate(text, values, secrets);
      writeAtomically(path, content, 0o600);
      return { ...names, written: true, ...outcome, missing: stillMissing(outcome.missing, content) };
    }),
  );
  return { files, secrets: [...secrets.values()] };
}

function readEnv(tree: Tree, path: string): string {
  const bytes = tree.readBytes(path, MAX_BYTES + 1);
  if (!bytes && tree.kind(path) === 'file') throw new Error(`${path} cannot be read: check its permissions`);
  checkBytes(path, bytes?.length ?? 0, MAX_BYTES);
  return bytes ? decodeText(bytes) : '';
}

// A launched process could swap the folder for a link after the check, so on Linux it is held open and used by handle.
function inFolder<Result>(root: string, directory: string, use: (folder: string) => Result): Result {
  const check = (path: string): string => {
    const real = realPath(path);
    if (real !== undefined && isInside(realPath(root) ?? root, real)) return real;
    throw new Error(`${directory} is not a folder inside the repository: check the scenario's directory`);
  };
  const folder = check(`${join(root, directory)}/`);
  if (process.platform !== 'linux') return use(folder);
  const fd = openSync(folder, constants.O_RDONLY | constants.O_DIRECTORY);
  try {
    check(`/proc/self/fd/${fd}`);
    return use(`/proc/self/fd/${fd}`);
  } finally {
    closeSync(fd);
  }
}
