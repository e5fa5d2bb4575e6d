import { posix } from 'node:path';
import { ECOSYSTEMS } from '../ecosystems/all.ts';
import type { FoundProject } from '../ecosystems/project.ts';
import { ancestry } from '../files/paths.ts';
import type { Tree, TreeEntry } from '../files/tree.ts';

export const MAX_PROJECT_DEPTH = 6;
export const MAX_SEARCHED_FOLDERS = 20_000;

const ENDS_IN =
  /(?:^|[-_.])(?:examples?|samples?|demos?|fixtures?|templates?|tests?|testdata|bench(?:es|marks?)?|e2e)$/;
const NO_PROJECTS = [
  // Examples, fixtures and templates.
  ENDS_IN,
  /^(?:examples?|samples?|demos?|templates?|tests?)[-_.]|^(?:specs?|testing|fuzz|stubs|skeletons?)$|{{|^archetype-/,
  /^test(?:programs?|apps?|cases?|projects?|suites?|crates?|files?)$/,
  /^(?:playgrounds?|tutorials?|docs?|documentation)$/,
  // Code of others.
  /^(?:node_modules|bower_components|vendor(?:ed)?|(?:third|3rd)[-_]?party|externals?|extern|deps|pods|venv|site-packages)$/,
  // Output, and what tools keep for themselves.
  /^(?:dist|build|out|target)$|^[._]/,
];

/** The project files in `top` and below it, nearest first. The members of a workspace are still among them. */
export function findProjectFiles(tree: Tree, top: string): FoundProject[] {
  const found = new Map<string, FoundProject[]>();
  const folders = [{ directory: top, depth: 0 }];
  for (const { directory, depth } of folders) {
    const entries = tree.list(directory);
    // A submodule is another repository's project.
    if (depth > 0 && entries.some(({ name }) => name === '.git')) continue;
    const above = ancestry(directory).flatMap((folder) => found.get(folder) ?? []);
    const own = projectFilesIn(withListing(tree, directory, entries), directory, above);
    // A manifest that is a link is that of another folder.
    const isLink = ({ file }: FoundProject): boolean =>
      entries.some(({ name, kind }) => kind === 'other' && name === posix.basename(file));
    found.set(
      directory,
      own.filter((one) => !isLink(one)),
    );
    for (const { name, kind } of depth < MAX_PROJECT_DEPTH ? entries : []) {
      const isSearched = kind === 'directory' && !NO_PROJECTS.some((names) => names.test(name.toLowerCase()));
      if (isSearched && folders.length < MAX_SEARCHED_FOLDERS)
        folders.push({ directory: posix.join(directory, name), depth: depth + 1 });
    }
  }
  return [...found.values()].flat();
}

/** Those of one folder, by rank. `above` are those of the folders that hold it. What `isKept` picks is part of no other. */
export function projectFilesIn(
  tree: Tree,
  directory: string,
  above: FoundProject[],
  isKept?: (found: FoundProject) => boolean,
): FoundProject[] {
  const all = ECOSYSTEMS.flatMap((ecosystem) => {
    const found = ecosystem.find(tree, directory);
    return found ? { ecosystem, found: { ...found, directory } } : [];
  });
  // Each is judged beside those that still stand, the last first, so that two cannot give way to each other.
  const standing = new Set(all.map(({ found }) => found));
  for (const { ecosystem, found } of all.toReversed()) {
    const others = [...standing, ...above].filter((other) => other !== found);
    if (others.length > 0 && !isKept?.(found) && ecosystem.isPartOf?.(others, tree, directory)) standing.delete(found);
  }
  return [...standing];
}

// Every ecosystem asks every folder for its files, and nearly all are missing.
function withListing(tree: Tree, directory: string, entries: TreeEntry[]): Tree {
  const paths = new Set(entries.map(({ name }) => posix.join(directory, name)));
  const isMissing = (path: string): boolean => path !== '.' && posix.dirname(path) === directory && !paths.has(path);
  return {
    ...tree,
    kind: (path) => (isMissing(path) ? undefined : tree.kind(path)),
    list: (path) => (path === directory ? entries : tree.list(path)),
  };
}
