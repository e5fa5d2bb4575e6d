import { posix } from 'node:path';
import type { StoreFinder } from '../../common/package-store.ts';
import { findStandingCode } from '../always-run.ts';
import { type Installation, readInstallation } from '../installation.ts';
import { kindOf, type LockEntry } from '../lockfile/entry.ts';
import { CONFIG_NAMES, readConfigs } from '../manager-config.ts';
import { npmSettingsIn, parseNpmrc } from '../npm-settings.ts';
import { plainInstall } from '../plain-install.ts';
import { findPatches } from '../review/patches.ts';
import { berryArchive, classicArchive, npmArchive, YARN_MIRROR } from './archives.ts';

const PNPM_STORE = '.local/share/pnpm/store';
const PROGRAM_SETTING = /token-?helper|pnpmfile|options|shell|config\s*=|^\s*git\b/im;

export const nodeStore: StoreFinder = (tree, project, command, runnerEnv) => {
  const install = plainInstall(command, project.manager);
  if (install === undefined) return undefined;
  const installation = readInstallation(tree, project);
  const { flavour, lockfile, manifests } = installation;
  if (lockfile === undefined || lockfile.problem || lockfile.hasConflicts) return undefined;
  const configs = readConfigs(installation);
  const mentions = (setting: RegExp): boolean => configs.some(({ text }) => setting.test(text));
  const remote = lockfile.entries.filter(isDownload);
  const common = {
    name: flavour,
    lockfile: lockfile.file,
    settings: configs.map(({ file }) => file),
    homeSettings: [...CONFIG_NAMES[flavour], '.bunfig.toml', '.config/pnpm/auth.ini'],
  };
  if (flavour === 'npm') {
    const settings = { ...npmSettingsIn(runnerEnv), ...parseNpmrc(configs[0]?.text ?? '') };
    return { ...common, kind: 'verified', archives: remote.flatMap((entry) => npmArchive(entry, settings)) };
  }
  if (flavour === 'berry') return { ...common, kind: 'verified', archives: remote.flatMap(berryArchive) };
  if (flavour === 'yarn') {
    if (mentions(/offline-mirror/)) return undefined;
    const pointers = { '.yarnrc': `yarn-offline-mirror "./${YARN_MIRROR}"\n` };
    return { ...common, kind: 'verified', archives: remote.flatMap(classicArchive), pointers, isCopied: true };
  }

  if (findStandingCode(installation).length > 0 || mentions(/store-?dir|^\s*\[install\.cache/im)) return undefined;
  const prefetched = {
    ...common,
    kind: 'prefetched' as const,
    variables: /^(?:npm_config_|pnpm_|BUN_|NODE_(?:TLS|EXTRA))/i,
    harmlessVariables: /^NODE_ENV$/,
    mayStage: (path: string, text: string) => path === '.npmrc' && !PROGRAM_SETTING.test(text),
    manifests: [...manifests.map(({ file }) => file), ...findPatches(installation), ...localFiles(installation)],
    packages: new Set(remote.map(({ name, version }) => `${name}@${version}`)).size,
  };
  // pnpm 12 refuses a flag that is given twice.
  const bare = install.command.replaceAll(/ --(?:no-|prefer-)*(?:frozen-lockfile|ignore-scripts)\S*/g, '');
  const fetch = `${bare} --frozen-lockfile --ignore-scripts`;
  if (flavour === 'bun') return { ...prefetched, folder: '.bun/install/cache', fetch };
  return {
    ...prefetched,
    folder: PNPM_STORE,
    fetch: `npm_config_fetch_retries=0 ${fetch} --ignore-pnpmfile --config.enable-modules-dir=false`,
    // Left to itself, pnpm moves its store to the mount that holds the project.
    pointers: {
      '.config/pnpm/rc': `store-dir=~/${PNPM_STORE}\n`,
      '.config/pnpm/config.yaml': `storeDir: ~/${PNPM_STORE}\n`,
    },
  };
};

function isDownload({ resolved }: LockEntry): boolean {
  return resolved === undefined || kindOf(resolved) === 'url';
}

/** What a dependency on a path needs in order to resolve: its archive, or its folder's manifest. */
function localFiles({ tree, root, lockfile }: Installation): string[] {
  return (lockfile?.entries ?? []).flatMap(({ resolved = '' }) => {
    if (kindOf(resolved) !== 'local') return [];
    const path = posix.join(root, resolved.replace(/^\w+:/, ''));
    return tree.kind(path) === 'file' ? path : posix.join(path, 'package.json');
  });
}
