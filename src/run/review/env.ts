import { posix } from 'node:path';
import type { EnvFile } from '../../evidence/record.ts';
import { MAX_FILE_BYTES } from '../../files/limits.ts';
import type { Tree } from '../../files/tree.ts';
import type { Site } from '../context.ts';

/** By the checkout: the files that env-save wrote, as it left them. */
const savedIn = new WeakMap<Tree, Map<string, { bytes: Buffer; secrets: string[] }>>();

export function noteSavedEnv({ tree }: Site, files: readonly EnvFile[]): void {
  const saved = savedIn.get(tree) ?? new Map<string, { bytes: Buffer; secrets: string[] }>();
  savedIn.set(tree, saved);
  for (const { file, written, generated } of files) {
    const bytes = written ? tree.readBytes(file, MAX_FILE_BYTES) : undefined;
    if (bytes === undefined) continue;
    const pairs = [...bytes.toString().matchAll(/^(?:export )?([\w.-]+)[ \t]*=[ \t]*["']?([^\s"']+)/gm)];
    const secrets = pairs.flatMap(([, key = '', value = '']) => (generated.includes(key) ? value : []));
    saved.set(posix.normalize(file), { bytes, secrets });
  }
}

export function generatedSecrets({ tree }: Site): string[] {
  return [...(savedIn.get(tree)?.values() ?? [])].flatMap(({ secrets }) => secrets);
}

/** The checkout without what env-save wrote, unless a step has changed it since: a run then reviews what a plan does. */
export function withoutSavedEnv({ tree }: Site): Tree {
  const saved = [...(savedIn.get(tree) ?? [])];
  const hidden = new Set(
    saved.filter(([file, { bytes }]) => tree.readBytes(file, MAX_FILE_BYTES)?.equals(bytes)).map(([file]) => file),
  );
  if (hidden.size === 0) return tree;
  const shows = (path: string): boolean => !hidden.has(posix.normalize(path));
  return {
    kind: (path) => (shows(path) ? tree.kind(path) : undefined),
    list: (path) => tree.list(path).filter(({ name }) => shows(posix.join(path, name))),
    read: (path, limit) => (shows(path) ? tree.read(path, limit) : undefined),
    readBytes: (path, limit) => (shows(path) ? tree.readBytes(path, limit) : undefined),
  };
}
