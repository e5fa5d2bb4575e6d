// One input stands for a repository: a line `== PATH` starts a file.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { UserError } from '../src/errors/errors.ts';
import { checkBytes, MAX_MANIFEST_BYTES } from '../src/files/limits.ts';
import { decodeText } from '../src/files/text.ts';

/** A `Tree` in memory. What stands before the first such line is the file `first`. */
export function treeOf(input, first) {
  const parts = [first, ...input.toString('latin1').split(/^== (\.?\w[\w./-]{0,100})\n/m)];
  const normal = (path) => posix.join('.', path, '.').replace(/\/$/, '');
  const files = new Map();
  const folders = new Map();
  for (let at = 0; at < parts.length; at += 2) {
    const file = normal(parts[at]);
    files.set(file, Buffer.from(parts[at + 1], 'latin1'));
    for (let path = file; path !== '.'; path = posix.dirname(path)) {
      folders.set(posix.dirname(path), (folders.get(posix.dirname(path)) ?? new Set()).add(posix.basename(path)));
    }
  }
  const kind = (path) => (folders.has(normal(path)) ? 'directory' : files.has(normal(path)) ? 'file' : undefined);
  const readBytes = (path, limit) => (kind(path) === 'file' ? files.get(normal(path)).subarray(0, limit) : undefined);
  return {
    kind,
    readBytes,
    list: (path) =>
      [...(folders.get(normal(path)) ?? [])].sort(byText).map((name) => ({ name, kind: kind(`${path}/${name}`) })),
    read(path, limit = MAX_MANIFEST_BYTES) {
      const bytes = readBytes(path, limit + 1);
      checkBytes(path, bytes?.length ?? 0, limit);
      return bytes && decodeText(bytes);
    },
  };
}

/** The example projects of the tests, each as one input. */
export function exampleProjects() {
  const folders = readdirSync('test/ecosystems', { recursive: true }).filter((path) =>
    /^\w+\/examples\/[^/]+$/.test(path),
  );
  return folders.sort(byText).map((path) => {
    const folder = join('test/ecosystems', path);
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== 'expected.yml')
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => `== ${relative(folder, file)}\n${readFileSync(file, 'utf8')}\n`)
      .join('');
  });
}

/** What `read` gives, or undefined where it refuses the input with a cause and a remedy. */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    assert.ok(error.message && error.help, 'a refusal lacks its cause or its remedy');
    return undefined;
  }
}

function byText(a, b) {
  return a < b ? -1 : 1;
}
