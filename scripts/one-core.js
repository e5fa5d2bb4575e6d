import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';

/**
 * esbuild makes a chunk for each set of entry points that reaches a file, which cuts the code of a run into a hundred
 * chunks, at a millisecond each to load. Here every entry point, and every import() of src, also imports `core`. All
 * that `core` imports is then reached by the same set, and stays in one chunk.
 */
export function oneCore(root, core) {
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' || kind === 'entry-point'
        ? { path: relative(root, resolve(resolveDir, path)), namespace: 'entry' }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'entry' }, ({ path }) => ({
      contents: `${hashbangOf(resolve(root, path))}import './${core}'; export * from './${path}';`,
      resolveDir: root,
    }));
  };
  return { name: 'one-core', setup };
}

function hashbangOf(file) {
  return /^#!.*\n/.exec(readFileSync(file, 'utf8'))?.[0] ?? '';
}
