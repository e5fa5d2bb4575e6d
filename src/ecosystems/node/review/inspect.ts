import { posix } from 'node:path';
import { entriesOf, textAt } from '../../../files/values.ts';
import type { Gap } from '../../../report/gaps.ts';
import type { Inspector } from '../../common/inspection.ts';
import { findStandingCode } from '../always-run.ts';
import { type Installation, readInstallation } from '../installation.ts';
import { readConfigs } from '../manager-config.ts';
import type { Manifest } from '../manifest.ts';
import { findDependencyScripts } from './dependency-scripts.ts';
import { expectedHosts, scriptDownloads } from './hosts.ts';
import { ownScripts } from './own-scripts.ts';
import { findPatches } from './patches.ts';
import { readRegistries } from './registries.ts';
import { entryPlacer } from './sources.ts';
import { unlockedEntries } from './unlocked.ts';

export const inspectNode: Inspector = async (context) => {
  const { tree, project } = context;
  const installation = readInstallation(tree, project);
  const { manifests, workspaces, lockfile, flavour } = installation;
  const registries = await readRegistries(context, installation);
  const place = entryPlacer(installation, registries);
  const locked = lockfile?.entries.map((entry) => place(entry, lockfile.file)) ?? [];
  const unlocked = unlockedEntries(installation).map(({ entry, file }) => place(entry, file));

  const found = await findDependencyScripts([...locked, ...unlocked], context, installation, registries);
  const scripts = [...manifests.flatMap((manifest) => ownScripts(manifest, flavour, tree)), ...found.scripts];
  // A range of the usual registry is no lockfile entry, and would only read as one without a hash.
  const packages = [...locked, ...unlocked.filter((one) => one.locked.source !== 'registry')].map((one) => one.locked);
  const patches = findPatches(installation);
  const remote = unlocked.filter((one) => one.locked.source !== 'local');
  const gaps = [...fileGaps(installation, remote.length), ...found.gaps];
  if (patches.length > 0) gaps.push({ code: 'patches-not-applied' });
  return {
    manifests: manifests.map((manifest) => ({ file: manifest.file, summary: summarize(manifest) })),
    workspaces,
    lockfile: lockfile && { file: lockfile.file, format: lockfile.format },
    configFiles: readConfigs(installation).map(({ file }) => file),
    otherInputs: patches,
    patches,
    packages,
    scripts,
    alwaysRun: findStandingCode(installation),
    hosts: expectedHosts(packages, scripts),
    scriptDownloads: scriptDownloads(scripts, installation, context),
    gaps,
  };
};

function summarize({ fields }: Manifest): string {
  const id = [textAt(fields, 'name') ?? 'unnamed', textAt(fields, 'version')].filter(Boolean).join('@');
  const counts = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'].flatMap((kind) => {
    const { length } = entriesOf(fields[kind]);
    return length > 0 ? `${length} in ${kind}` : [];
  });
  return `${id}: ${counts.join(', ') || 'no dependencies'}`;
}

function fileGaps({ lockfile, workspaces, manifests }: Installation, unlocked: number): Gap[] {
  const read = new Set(manifests.map(({ file }) => posix.dirname(file)));
  const gaps = workspaces
    .filter((folder) => !read.has(folder))
    .map((folder): Gap => ({ code: 'manifest-invalid', file: `${folder}/package.json` }));
  if (!lockfile) return unlocked > 0 ? [...gaps, { code: 'lockfile-missing' }] : gaps;
  const { file, problem, hasConflicts, entries } = lockfile;
  if (problem) gaps.push({ code: 'lockfile-unreadable', file, cause: problem });
  else if (unlocked > 0) gaps.push({ code: 'lockfile-incomplete', file, count: unlocked });
  if (hasConflicts) gaps.push({ code: 'lockfile-conflicts', file });
  if (entries.some(({ unhashed, integrity }) => unhashed === 'conditional' && integrity === undefined))
    gaps.push({ code: 'lockfile-without-checksums', manager: 'Yarn' });
  return gaps;
}
