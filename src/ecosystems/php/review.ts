import { posix } from 'node:path';
import { matchesGlob } from '../../files/glob.ts';
import { checkCount, MAX_PACKAGES } from '../../files/limits.ts';
import { checkParts } from '../../files/shape.ts';
import { entriesAt, listAt, textAt, valueAt } from '../../files/values.ts';
import type { Gap } from '../../report/gaps.ts';
import type { Inspector, InstallScript, LockedPackage } from '../common/inspection.ts';
import { hostLabel, hostOf, withoutLogin } from '../common/origins.ts';
import { UnseenPackages } from '../common/unseen-packages.ts';
import { ARCHIVE_HOSTS } from './detect.ts';
import {
  CALLBACK,
  type JsonFile,
  placeOf,
  readLockfile,
  readManifest,
  repositoriesOf,
  requiredPackages,
  scriptEntries,
  shellCommand,
} from './manifest.ts';
import { MIRROR } from './runner.ts';
import { codeOfComposer } from './script-policy.ts';

type Label = (url: string | undefined) => string | undefined;

const EVENTS = `init command pre-command-run pre-pool-create pre-operations-exec pre-file-download post-file-download
  pre-package-install post-package-install pre-autoload-dump post-autoload-dump`.split(/\s+/);
const UNLOCKED = 'the versions, their sources and which packages are plugins are not known';
const NOT_OPENED: Gap = {
  code: 'archives-not-opened',
  archives: "The packages' archives",
  effect: "Composer runs no dependency's scripts, but a plugin or a script of the project can load any package's code.",
};

export const inspectComposer: Inspector = async ({ tree, project: { root, vendored }, step, runner }) => {
  const manifest = readManifest(tree, root);
  if (manifest === undefined) throw new Error('there is no composer.json');
  const label: Label = (url) =>
    ARCHIVE_HOSTS.includes(hostOf(url) ?? '') ? 'packagist' : hostLabel(url, 'packagist', [runner.env[MIRROR]]);
  const lock = readLockfile(tree, root);
  const locked = lock ? lockedEntries(lock) : [];
  const packages = locked.map(({ entry, ...place }) => ({ ...place, ...originOf(entry, label) }));

  const required = requiredPackages(manifest);
  const own = ownScripts(manifest, lock ? 'install' : 'update');
  const plugins = locked.filter(
    ({ entry, name }) => /^composer-(?:plugin|installer)$/.test(textAt(entry, 'type') ?? '') && mayRun(name, manifest),
  );
  const unseen = new UnseenPackages();
  for (const { name } of plugins) unseen.add('they are plugins, whose archives were not opened', name);
  const gaps = [...unseen.gaps(), ...own.gaps];
  if (!lock && required.length > 0) gaps.push({ code: 'lockfile-missing', file: 'composer.lock', effect: UNLOCKED });
  if (required.length > 0) gaps.push(NOT_OPENED);

  // With a lockfile, Composer asks no repository.
  const repositories = lock ? [] : repositoriesOf(manifest.fields).map((one) => textAt(one, 'url'));
  const hosts = [...packages.map(({ url }) => url), ...repositories].flatMap((url) => label(url) ?? []);
  return {
    manifests: [
      {
        file: manifest.file,
        summary: `${textAt(manifest.fields, 'name') ?? 'a project'}, ${required.length} packages required`,
      },
    ],
    workspaces: [],
    lockfile: lock && { file: lock.file, format: 'Composer' },
    configFiles: [],
    // Not among the settings that a review shows: it holds nothing but logins.
    otherInputs: [posix.join(root, 'auth.json')].filter((file) => tree.kind(file) === 'file'),
    packages,
    scripts: [
      ...own.scripts,
      ...plugins.map(({ name, version, file, line }) => ({
        package: name,
        version,
        event: 'plugin',
        command: null,
        file,
        line,
      })),
    ],
    alwaysRun: codeOfComposer(tree, root, step?.command?.includes('composer.phar') ?? vendored !== undefined),
    hosts: [...new Set(['packagist', ...hosts])],
    gaps,
  };
};

function lockedEntries({
  file,
  text,
  fields,
}: JsonFile): (Pick<LockedPackage, 'name' | 'version' | 'file' | 'line'> & { entry: unknown })[] {
  const entries = [...listAt(fields, 'packages'), ...listAt(fields, 'packages-dev')];
  checkParts(file, text);
  checkCount(file, entries.length, MAX_PACKAGES, 'packages');
  const lines = new Map(
    text.split('\n').map((line, index) => [/^\s*"name": "([^"]+\/[^"]+)"/.exec(line)?.[1], index + 1]),
  );
  return entries.map((entry) => {
    const name = textAt(entry, 'name') ?? '';
    return { entry, name, version: textAt(entry, 'version') ?? '', file, line: lines.get(name) };
  });
}

function originOf(entry: unknown, label: Label): Pick<LockedPackage, 'source' | 'url' | 'pinned' | 'mismatch'> {
  const from = valueAt(entry, 'dist') ?? valueAt(entry, 'source');
  // A metapackage has no files.
  if (from === undefined || textAt(from, 'type') === 'path') return { source: 'local', pinned: true };
  const url = withoutLogin(textAt(from, 'url') ?? '');
  const commit = /^[\da-f]{40,64}$/.exec(textAt(from, 'reference') ?? '')?.[0];
  if (from !== valueAt(entry, 'dist')) return { source: 'git', url, pinned: commit !== undefined };
  // An archive seldom has a hash. GitHub makes it from the commit in its address.
  const isOnGitHub = ARCHIVE_HOSTS.includes(hostOf(url) ?? '');
  const pinned =
    textAt(from, 'shasum') !== undefined || (isOnGitHub && commit !== undefined && url.endsWith(`/${commit}`));
  // Any repository's archive is on GitHub, so there only this field tells of Packagist.
  const isListed = label(isOnGitHub ? textAt(entry, 'notification-url') : url) === 'packagist';
  return isListed ? { source: 'registry', pinned } : { source: 'url', url, pinned };
}

/** Whether `config.allow-plugins` leaves a plugin able to run. Composer before 2.2 runs all, and so does an old lockfile. */
function mayRun(name: string, { fields }: JsonFile): boolean {
  const allowed = valueAt(fields, 'config', 'allow-plugins');
  // Composer's patterns know only `*`, which matches a slash too, and no case.
  const flat = (text: string): string => text.toLowerCase().replace('/', ':');
  const rule = entriesAt(allowed).find(
    ([pattern]) => /^[\w./*-]+$/.test(pattern) && matchesGlob(flat(name), flat(pattern)),
  );
  return allowed !== false && rule?.[1] !== false;
}

/** The project's scripts that an install fires. Without a lockfile, it is an update. */
function ownScripts(manifest: JsonFile, verb: 'install' | 'update'): { scripts: InstallScript[]; gaps: Gap[] } {
  const owner = {
    package: textAt(manifest.fields, 'name') ?? manifest.file,
    version: textAt(manifest.fields, 'version') ?? '',
  };
  const fired = [`pre-${verb}-cmd`, ...EVENTS, `post-${verb}-cmd`].filter(
    (event) => scriptEntries(manifest, event)?.length,
  );
  const scripts = fired.map((event): InstallScript => {
    const command =
      scriptEntries(manifest, event)
        ?.map((entry) => shellCommand(entry) ?? entry)
        .join('\n') ?? null;
    return {
      ...owner,
      event,
      command,
      directory: posix.dirname(manifest.file),
      ...placeOf(manifest, 'scripts', event),
    };
  });
  const gaps: Gap[] = [];
  const reached = new Set(fired);
  for (const name of reached) {
    for (const entry of scriptEntries(manifest, name) ?? []) {
      if (entry.startsWith('@')) reached.add(entry.slice(1).split(' ', 1).join(''));
      if (!CALLBACK.test(entry) || entry === 'Composer\\Config::disableProcessTimeout') continue;
      gaps.push({
        code: 'command-unreadable',
        caller: `The ${name} script in ${manifest.file}`,
        cause: `${entry} is a PHP method`,
      });
    }
  }
  return { scripts, gaps };
}
