import { posix } from 'node:path';
import { MAX_FILE_BYTES } from '../../files/tree.ts';
import type { StoreFinder } from '../common/package-store.ts';
import { goWorkspace, readDirectives } from './module-file.ts';

export const goStore: StoreFinder = (tree, { root }, command) => {
  if (!/^(?:GOWORK=off )?go mod download(?: -x| all)*$/.test(command.trim())) return undefined;
  const work = posix.join(root, 'go.work');
  const members = goWorkspace(tree, root)?.members ?? [root];
  const replacements = [work, ...members.map((folder) => posix.join(folder, 'go.mod'))].flatMap((file) =>
    readDirectives(tree, file)
      .flatMap(({ verb, words }) => (verb === 'replace' ? words.slice(-1) : []))
      .filter((word) => word.startsWith('.'))
      .map((folder) => posix.join(posix.dirname(file), folder)),
  );
  const folders = [...new Set([...members, ...replacements])];
  const sums = [...folders.map((folder) => posix.join(folder, 'go.sum')), `${work}.sum`];
  const modules = sums.flatMap((file) => tree.read(file, MAX_FILE_BYTES)?.match(/^\S+ [^\s/]+(?= h1:)/gm) ?? []);
  return {
    kind: 'prefetched',
    name: 'go',
    lockfile: posix.join(root, 'go.sum'),
    settings: [],
    homeSettings: ['.config/go/env', '.netrc', '.gitconfig'],
    manifests: [work, ...sums, ...folders.map((folder) => posix.join(folder, 'go.mod'))],
    // Only the archives: Go unpacks them again, and checks them against go.sum.
    folder: 'go/pkg/mod/cache/download',
    fetch: command,
    variables: /^GO[A-Z\d]+$/i,
    harmlessVariables: /^GO(?:PROXY|PRIVATE|NOPROXY|NOSUMDB|SUMDB|INSECURE|TOOLCHAIN)$/i,
    packages: new Set(modules).size,
  };
};
