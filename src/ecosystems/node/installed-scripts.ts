import { posix } from 'node:path';
import { orUndefined } from '../../errors/errors.ts';
import type { InstalledScript } from '../../evidence/record.ts';
import { MAX_MANIFEST_BYTES } from '../../files/limits.ts';
import { decodeText } from '../../files/text.ts';
import type { Tree } from '../../files/tree.ts';
import { textAt, valueAt } from '../../files/values.ts';

export const MAX_SEARCHED_FOLDERS = 50_000;
// Python's packages have thousands of folders, and no manager of Node's installs there.
const UNSEARCHED = new Set(['.git', 'site-packages']);

/** The scripts that a manager runs for a dependency with this manifest. */
export function installScriptsOf(
  manifest: unknown,
  hasGypFile: boolean = valueAt(manifest, 'gypfile') === true,
): [event: string, command: string][] {
  const scripts = ['preinstall', 'install', 'postinstall'].flatMap((event): [string, string][] => {
    const command = textAt(manifest, 'scripts', event);
    return command === undefined ? [] : [[event, command]];
  });
  const isImplied = hasGypFile && !scripts.some(([event]) => event === 'install');
  return isImplied ? [...scripts, ['install', 'node-gyp rebuild']] : scripts;
}

/** Reads the packages on disk, which can differ from what the lockfile and the registry say of them. */
export function installedScripts({ repo }: { repo: Tree }): InstalledScript[] {
  return packageFolders(repo).flatMap((folder) => {
    const file = posix.join(folder, 'package.json');
    const bytes = repo.readBytes(file, MAX_MANIFEST_BYTES);
    // A manager runs no script from a manifest that it cannot read either.
    const manifest = bytes && orUndefined((): unknown => JSON.parse(decodeText(bytes)));
    const name = textAt(manifest, 'name') ?? posix.basename(folder);
    const version = textAt(manifest, 'version') ?? '';
    // npm builds a binding.gyp that it finds on disk, even under `"gypfile": false`.
    const scripts = installScriptsOf(manifest, repo.kind(posix.join(folder, 'binding.gyp')) === 'file');
    return scripts.map(([event, command]) => ({ package: name, version, event, command, file }));
  });
}

/** Links are not followed: they lead to the workspace's own members, or into a store that is searched anyway. */
function packageFolders(repo: Tree): string[] {
  const packages: string[] = [];
  const waiting = ['.'];
  for (const folder of waiting) {
    const holdsPackages = /(?:^|\/)node_modules(?:\/@[^/]+)?$/.test(folder);
    for (const { name, kind } of repo.list(folder)) {
      const isSkipped = !holdsPackages && UNSEARCHED.has(name);
      if (kind !== 'directory' || isSkipped || waiting.length >= MAX_SEARCHED_FOLDERS) continue;
      const path = posix.join(folder, name);
      const isPackage = holdsPackages && !/^[.@]/.test(name);
      if (isPackage) packages.push(path);
      waiting.push(isPackage ? posix.join(path, 'node_modules') : path);
    }
  }
  return packages;
}
