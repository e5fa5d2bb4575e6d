import { posix } from 'node:path';
import type { Tree } from '../../files/tree.ts';
import { MAX_BYTES } from './limits.ts';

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

const LINK = /\[([^[\]\n]{0,100})\]\(([\w./-]{1,200}\.mdx?)[#)]/g;
const ON_SETUP =
  /\b(?:install|set(?:ting)?[ _-]?up|get(?:ting)?[ _-]started|quick[ _-]?start|develop|building|hacking)/i;
const MOST_LINKED = 5;

/** The pages on setup, in the same repository, to which these files link. */
export function linkedDocuments(tree: Tree, documents: Document[]): Document[] {
  const linked = new Map<string, Document>();
  for (const { file: from, home } of documents) {
    for (const [, text, path = ''] of (tree.readBytes(from, MAX_BYTES)?.toString() ?? '').matchAll(LINK)) {
      const file = posix.join(path.startsWith('/') ? '.' : posix.dirname(from), path);
      const name = posix.basename(file);
      // Another folder's README is about that folder.
      if (/^readme\./i.test(name) || !ON_SETUP.test(`${text} ${name}`) || file.startsWith('../')) continue;
      const isNew = !documents.some((one) => one.file === file);
      if (isNew && linked.size < MOST_LINKED && tree.kind(file) === 'file') linked.set(file, { file, home });
    }
  }
  return [...linked.values()];
}
