import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';

export interface Document {
  file: string;
  /** The folder in which its reader starts. */
  home: string;
}

/** The Markdown file of a folder that has this name, in any case. */
export function findDocument(tree: Tree, directory: string, name: 'readme' | 'contributing'): string | undefined {
  const pattern = new RegExp(`^${name}(?:\\.(?:md|markdown|mdx))?$`, 'i');
  return tree
    .list(directory)
    .filter((entry) => pattern.test(entry.name))
    .sort((a, b) => b.name.length - a.name.length)
    .map((entry) => posix.join(directory, entry.name))
    .find((file) => tree.kind(file) === 'file');
}

/** The files that may tell how to set up `directory`, likeliest first. */
export function listDocuments(tree: Tree, directory: string): Document[] {
  const all = [...new Set([directory, '.', '.github', 'docs'])].flatMap((folder) =>
    (['readme', 'contributing'] as const).flatMap((name) => {
      const file = findDocument(tree, folder, name);
      return file === undefined ? [] : { file, home: folder === directory ? directory : '.' };
    }),
  );
  // One without an extension may well be plain text, whose headings are not seen.
  return all.sort((a, b) => Number(!posix.extname(a.file)) - Number(!posix.extname(b.file)));
}
