import { posix } from 'node:path';
import { ancestry } from '../../../files/paths.ts';
import { isPlainCall, type StoreFinder } from '../../common/package-store.ts';
import { uvMembers } from '../layout.ts';
import { readPythonLock } from '../lockfile.ts';
import { routeOf } from '../review/wheels.ts';

export const uvStore: StoreFinder = (tree, { root }, command) => {
  const lock = isPlainCall(command, 'uv sync') ? readPythonLock(tree, root, 'uv') : undefined;
  if (lock === undefined || /--(?:python|script|project|directory|config|cache|no-cache|build)| -[pn]/.test(command))
    return undefined;
  const above = (name: string): string[] => ancestry(root).map((folder) => posix.join(folder, name));
  const versions = above('.python-version');
  // That file can also name a program.
  if (versions.some((file) => !/^[\d.\s]*$/.test(tree.read(file) ?? ''))) return undefined;
  const downloads = lock.packages.filter(({ kind }) => kind !== 'local' && kind !== 'virtual');
  const skipped = lock.packages.filter(
    ({ kind, files }) => kind === 'local' || kind === 'git' || routeOf(files) === 'source',
  );
  if (skipped.some(({ name }) => !/^\w[\w-]*$/.test(name))) return undefined;
  const flags = [
    '--frozen --no-build --no-compile-bytecode --no-install-workspace --link-mode=symlink',
    ...skipped.map(({ name }) => `--no-install-package ${name}`),
  ];
  return {
    kind: 'prefetched',
    name: 'uv',
    lockfile: lock.file,
    settings: [...above('uv.toml'), ...versions, posix.join(root, 'pyproject.toml')],
    homeSettings: ['.config/uv/uv.toml', '.netrc', '.python-version'],
    manifests: uvMembers(tree, root).map((folder) => posix.join(folder, 'pyproject.toml')),
    folder: '.cache/uv',
    variables: /^UV_/i,
    // uv cannot fetch without making an environment. One in memory is quickly made, and goes with the command.
    fetch: `UV_PROJECT_ENVIRONMENT=/dev/shm/environment UV_HTTP_RETRIES=0 ${command.trim().replaceAll(/ --(?:locked|frozen)\b/g, '')} ${flags.join(' ')}`,
    packages: downloads.filter((one) => !skipped.includes(one)).length,
  };
};
