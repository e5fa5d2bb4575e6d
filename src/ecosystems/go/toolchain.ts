import { posix } from 'node:path';
import type { Tree } from '../../files/tree.ts';
import { semver } from '../../process/libraries.ts';
import { versionFile } from '../common/version-files.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { firstWord, goWorkspace, readDirectives } from './module-file.ts';

export const goToolchain: Toolchain = {
  name: 'go',
  title: 'Go',
  aliases: ['golang'],
  neededBy: ['go'],
  program: 'go',
  versionArgs: ['version'],
  // Go uses a C compiler wherever it finds one.
  brings: /^(?:gofmt|gcc|as|ld)$/,
  setUpWith: 'actions/setup-go',
  pins: (tree, directory) => [...versionFile(tree, directory, '.go-version'), ...leastVersion(tree, directory)],
  usual: (range) => (range === '*' ? range : `~${semver.minVersion(range)?.version}`),
  official: { id: 'core:go', hosts: ['dl.google.com'] },
  condaForge: {
    id: 'conda:go-nocgo',
    // The other build brings a C compiler of its own.
    finish: `ln -sf "$PWD"/prefix/bin/{go,gofmt} bin/
      if command -v gcc; then printf '%s\\n' CC=gcc CXX=g++ CGO_ENABLED=1 >>prefix/go/go.env; fi`,
  },
  // The runner's own would mix two versions.
  variables: () => ({ GOROOT: '' }),
};

function leastVersion(tree: Tree, directory: string): Pin[] {
  const workspace =
    tree.kind(posix.join(directory, 'go.mod')) || tree.kind(posix.join(directory, 'go.work'))
      ? goWorkspace(tree, directory)
      : undefined;
  const file = workspace ? posix.join(workspace.root, 'go.work') : posix.join(directory, 'go.mod');
  const directives = readDirectives(tree, file);
  if (directives.length === 0) return [];
  const [least] = semver.rsort(
    ['toolchain', 'go'].flatMap((verb) => semver.coerce(firstWord(directives, verb))?.version ?? []),
  );
  return least ? [{ written: least, range: `>=${least}`, place: { file } }] : [];
}
