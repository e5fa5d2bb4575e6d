import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Tree } from '../../files/tree.ts';
import { peekManifest, peekYaml, valueAt } from './manifest.ts';

const MAX_DEPTH = 8;
const MAX_FOLDERS = 20_000;

/** `directory` and the folders above it, nearest first. */
export function ancestry(directory: string): string[] {
  const folder = posix.join(directory, '.');
  const parent = posix.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestry(parent)];
}

/** The nearest folder that holds a package.json, as a manager would find it. */
export function packageRoot(tree: Tree, directory: string): string {
  return ancestry(directory).find((folder) => tree.kind(posix.join(folder, 'package.json')) === 'file') ?? directory;
}

/** The root of the workspace that lists `directory` as a member, or else `directory`. */
export function workspaceRoot(tree: Tree, directory: string): string {
  const [self = directory, ...above] = ancestry(directory);
  if (tree.kind(posix.join(self, 'pnpm-workspace.yaml')) === 'file') return self;
  const root = above.find((folder) => matcher(memberPatterns(tree, folder))(posix.relative(`/${folder}`, `/${self}`)));
  // Yarn lets a member have members of its own.
  return root === undefined ? self : workspaceRoot(tree, root);
}

export function workspaceMembers(tree: Tree, root: string): string[] {
  const patterns = memberPatterns(tree, root);
  const isMember = matcher(patterns);
  const depths = patterns.map((pattern) => (pattern.includes('**') ? MAX_DEPTH : pattern.split('/').length));
  const folders: string[] = [];
  let level = ['.'];
  for (let depth = Math.max(0, ...depths); depth > 0 && folders.length < MAX_FOLDERS; depth--) {
    level = level.flatMap((parent) =>
      tree
        .list(posix.join(root, parent))
        .filter(({ kind, name }) => kind === 'directory' && name !== 'node_modules' && name !== '.git')
        .map(({ name }) => posix.join(parent, name)),
    );
    for (const folder of level) folders.push(folder);
  }
  return folders
    .filter(isMember)
    .map((folder) => posix.join(root, folder))
    .filter((folder) => tree.kind(posix.join(folder, 'package.json')) === 'file');
}

/** Whether `text` matches a glob from an untrusted file, which may be malformed or made to backtrack. */
export function matchesGlob(text: string, glob: string): boolean {
  if (text === glob) return true;
  if (glob === '' || glob.length > 500 || (glob.match(/\*+/g)?.length ?? 0) > 5) return false;
  return picomatch.isMatch(text, glob, { noextglob: true });
}

function memberPatterns(tree: Tree, root: string): string[] {
  const workspaces = peekManifest(tree, root)?.fields.workspaces;
  const listed =
    valueAt(peekYaml(tree, posix.join(root, 'pnpm-workspace.yaml')), 'packages') ??
    valueAt(workspaces, 'packages') ??
    workspaces;
  return [listed]
    .flat()
    .filter((pattern) => typeof pattern === 'string')
    .map((pattern) => pattern.replace(/^(!?)\.\//, '$1').replace(/\/$/, ''));
}

function matcher(patterns: string[]): (folder: string) => boolean {
  return (folder) =>
    patterns.some((pattern) => !pattern.startsWith('!') && matchesGlob(folder, pattern)) &&
    !patterns.some((pattern) => pattern.startsWith('!') && matchesGlob(folder, pattern.slice(1)));
}
