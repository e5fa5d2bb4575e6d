import { posix } from 'node:path';
import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import type { Tree } from '../../files/tree.ts';
import { EXTENSION } from './formats.ts';
import { MAX_BYTES } from './limits.ts';

export interface Document {
  file: string;
  /** The folder in which its reader starts. */
  home: string;
}

/** The file of a folder that has this name, in any case. */
export function findDocument(tree: Tree, directory: string, name: 'readme' | 'contributing'): string | undefined {
  const pattern = new RegExp(`^${name}(?:\\.${EXTENSION})?$`, 'i');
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

const LINK = /\[([^[\]\n]{0,100})\](?:\(|: )([\w./:-]{1,200})(?=[#)\s]|$)/g;
/** A link to a file of a repository on GitHub, which is mostly this one. */
const WEB_ADDRESS = /^https:\/\/github\.com\/[^/]+\/[^/]+\/(?:blob|tree)\/[^/]+/;
const ON_SETUP =
  /\b(?:install|set(?:ting)?[ _-]?up|get(?:ting)?[ _-]started|quick[ _-]?start|develop|build(?:ing)?\b|compil|hacking|contribut)/i;
const PAGE = new RegExp(`\\.${EXTENSION}$`, 'i');
const WELL_KNOWN = /^(?:develop(?:ment|ing)|build(?:ing)?|hacking|install|setup)\./i;
const MOST_LINKED = 5;

/** The pages on setup to which these files link, and then those beside them that are named for it. */
export function setupPages(tree: Tree, documents: Document[]): Document[] {
  // Another folder's README is about that folder.
  const linked = linksOf(tree, documents).filter(({ file, text }) => {
    const name = posix.basename(file);
    return !/^readme\./i.test(name) && ON_SETUP.test(`${text} ${name}`);
  });
  const beside = documents.flatMap(({ file, home }) =>
    tree
      .list(posix.dirname(file))
      .flatMap(({ name }) => (WELL_KNOWN.test(name) ? { file: posix.join(posix.dirname(file), name), home } : [])),
  );
  return newOnes(
    [...linked, ...beside].filter(({ file }) => PAGE.test(file) && tree.kind(file) === 'file'),
    documents,
  );
}

/** The READMEs of the projects in folders to which these files link. */
export function linkedParts(tree: Tree, documents: Document[]): Document[] {
  const folders = linksOf(tree, documents).map(({ file }) =>
    /^readme\./i.test(posix.basename(file)) ? posix.dirname(file) : posix.join(file, '.'),
  );
  const parts = [...new Set(folders)].flatMap((home) => {
    const file = /(?:^|\/)(?:examples?|docs?)(?:\/|$)/.test(home) ? undefined : findDocument(tree, home, 'readme');
    return file !== undefined && ECOSYSTEMS.some((ecosystem) => ecosystem.find(tree, home)) ? { file, home } : [];
  });
  return newOnes(parts, documents);
}

function linksOf(tree: Tree, documents: Document[]): (Document & { text: string })[] {
  return documents.flatMap(({ file: from, home }) =>
    [...(tree.readBytes(from, MAX_BYTES)?.toString() ?? '').matchAll(LINK)].flatMap(([, text = '', address = '']) => {
      const path = address.replace(WEB_ADDRESS, '');
      const file = posix.join(path.startsWith('/') ? '.' : posix.dirname(from), path).replace(/\/$/, '');
      return path.includes(':') || file.startsWith('../') ? [] : { file, home, text };
    }),
  );
}

function newOnes(found: Document[], known: Document[]): Document[] {
  const byFile = new Map(found.map(({ file, home }) => [file, { file, home }]));
  for (const { file } of known) byFile.delete(file);
  return [...byFile.values()].slice(0, MOST_LINKED);
}
