import { posix } from 'node:path';
import { lockedTables, peekToml, readToml, type Table } from '../../../files/toml.ts';
import type { Tree } from '../../../files/tree.ts';
import { entriesAt, textAt } from '../../../files/values.ts';
import { inParallel } from '../../../process/parallel.ts';
import type { Gap } from '../../../report/gaps.ts';
import type { InspectionContext, Inspector, InstallScript, LockedPackage } from '../../common/inspection.ts';
import { hostLabel, withoutLogin } from '../../common/origins.ts';
import { type PackageGap, UnseenPackages } from '../../common/unseen-packages.ts';
import { CARGO_MIRROR, cargoReplacement } from '../runner.ts';
import { crateScripts } from '../crate-code.ts';
import { cargoMembers, dependenciesOf } from '../workspace.ts';
import { defaultIndex } from './default-index.ts';
import { type Code, crateReader, WRONG_CHECKSUM } from './registry.ts';
import { configuredPrograms, settingsFiles } from './settings.ts';

interface Locked {
  entry: LockedPackage;
  checksum: string;
  /** Undefined for crates.io, where nothing replaces it. */
  index: string | undefined;
}

const CRATES_IO = 'registry+https://github.com/rust-lang/crates.io-index';
const WIDTH = 8;
const NO_LOCKFILE: Gap = {
  code: 'lockfile-missing',
  file: 'Cargo.lock',
  effect: 'the dependencies, with their build scripts and macros, are not listed',
};

export const inspectCargo: Inspector = async (context) => {
  const { tree, home, project, runner } = context;
  const members = cargoMembers(tree, project.root);
  const manifests = localManifests(tree, [project.root, ...members]);
  const configFiles = [...new Set([project.root, ...members].flatMap(settingsFiles))];
  const ownConfigs = settingsFiles(project.root).map((file) => peekToml(tree, file));
  const configs = [...ownConfigs, peekToml(home, '.cargo/config.toml')];
  const mirror = runner.env[CARGO_MIRROR];
  const replacement = configs.map(cargoReplacement).find(Boolean) ?? mirror;
  const sources = configs.flatMap((config) => entriesAt(config, 'source'));
  const isVendored = sources.some(([, source]) => textAt(source, 'directory'));

  const file = posix.join(project.root, 'Cargo.lock');
  const lock = readToml(tree, file);
  const label = (url: string | undefined): string | undefined => hostLabel(url, 'crates', [mirror]);
  const locked = lockedTables(tree, file, lock ?? {}).map(({ table, line }): Locked => {
    const [name = '', version = '', origin, own] = ['name', 'version', 'source', 'checksum'].map((key) =>
      textAt(table, key),
    );
    // The first format keeps the checksums at the end.
    const checksum = own ?? textAt(lock, 'metadata', `checksum ${name} ${version} (${origin})`) ?? '';
    const index = origin === CRATES_IO ? replacement : origin;
    const remote = index === undefined || label(index) === 'crates' ? 'registry' : 'other-registry';
    const source = origin === undefined ? 'local' : origin.startsWith('git+') ? 'git' : remote;
    const pinned = source === 'git' ? /#[\da-f]{40}$/.test(origin ?? '') : source === 'local' || checksum !== '';
    const url = source === 'registry' || index === undefined ? undefined : withoutLogin(index);
    return { checksum, index, entry: { name, version, source, url, pinned, file, line } };
  });
  const dependencies = await dependencyScripts(locked, context, isVendored);
  const isOpen = lock === undefined && [...manifests.values()].some((manifest) => dependenciesOf(manifest).length > 0);

  return {
    manifests: [...manifests].map(([folder, manifest]) => ({
      file: posix.join(folder, 'Cargo.toml'),
      summary: `${textAt(manifest, 'package', 'name') ?? 'a workspace'}, ${dependenciesOf(manifest).length} dependencies`,
    })),
    workspaces: members,
    lockfile: lock && { file, format: `Cargo.lock ${typeof lock.version === 'number' ? lock.version : ''}`.trim() },
    configFiles,
    otherInputs: [],
    packages: locked.map(({ entry }) => entry),
    scripts: [
      ...[...manifests].flatMap(([folder, manifest]) => ownScripts(tree, folder, manifest)),
      ...dependencies.scripts,
    ],
    alwaysRun: configuredPrograms(tree, configFiles),
    hosts: [...new Set(['crates', ...locked.flatMap(({ index }) => label(index) ?? [])])],
    gaps: [...(isOpen ? [NO_LOCKFILE] : []), ...dependencies.gaps],
  };
};

/** The workspace's crates, and those that they reach by a path. */
function localManifests(tree: Tree, start: string[]): Map<string, Table> {
  const folders = new Set(start);
  const manifests = new Map<string, Table>();
  for (const folder of folders) {
    const manifest = readToml(tree, posix.join(folder, 'Cargo.toml'));
    if (manifest === undefined) continue;
    manifests.set(folder, manifest);
    const patches = entriesAt(manifest, 'patch').flatMap(([, table]) => entriesAt(table));
    for (const [, dependency] of [...dependenciesOf(manifest), ...patches, ...entriesAt(manifest, 'replace')]) {
      const path = textAt(dependency, 'path');
      if (path !== undefined) folders.add(posix.join(folder, path, '.'));
    }
  }
  return manifests;
}

function ownScripts(tree: Tree, directory: string, manifest: Table): InstallScript[] {
  const scripts = crateScripts(tree, directory, manifest, directory);
  return scripts.map((script) => ({ ...script, directory, file: posix.join(directory, script.command) }));
}

async function dependencyScripts(
  locked: Locked[],
  { registry, runner }: InspectionContext,
  isVendored: boolean,
): Promise<{ scripts: InstallScript[]; gaps: Gap[] }> {
  const remote = locked.filter(({ entry }) => entry.source !== 'local');
  const read = registry && crateReader(registry, runner.cacheDir);
  const needsDefault = read && !isVendored && remote.some(({ index }) => index === undefined);
  const standard = needsDefault ? await defaultIndex(runner) : undefined;
  const ask = async ({ entry, checksum, index = standard }: Locked): Promise<Code | PackageGap | string> => {
    if (isVendored) return "the repository's vendored copies are built, and were not read";
    if (entry.source === 'git') return { code: 'packages-from-git', origin: 'git' };
    if (read === undefined) return { code: 'packages-not-looked-up', registry: 'registry' };
    if (index === undefined) return "the registry's address could not be learned from Cargo";
    return read({ ...entry, checksum, index });
  };

  const found = new Map<Locked, InstallScript[]>();
  const unseen = new UnseenPackages();
  await inParallel(remote, WIDTH, async (crate) => {
    const { name, version, file, line } = crate.entry;
    const answer = await ask(crate);
    if (answer === WRONG_CHECKSUM) crate.entry.mismatch = "its checksum is not the registry's";
    if (!Array.isArray(answer)) return unseen.add(answer, name);
    const scripts = answer.map((code) => ({ package: name, version, file, line, ...code }));
    found.set(crate, scripts);
  });
  const scripts = remote.flatMap((crate) => found.get(crate) ?? []);
  const gaps = unseen.sortedGaps('have a build script or a macro');
  if (scripts.length > 0) gaps.push({ code: 'build-scripts-partly-read' });
  return { scripts, gaps };
}
