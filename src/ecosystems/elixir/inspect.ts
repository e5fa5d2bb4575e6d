import { posix } from 'node:path';
import type { Gap } from '../../report/gaps.ts';
import type { AlwaysRun, Inspector, LockedPackage } from '../common/inspection.ts';
import { hostLabel, withoutLogin } from '../common/origins.ts';
import { UnseenPackages } from '../common/unseen-packages.ts';
import { type LockEntry, readLockfile } from './lockfile.ts';
import { type MixFile, readMixFile, withApps, withLocalDependencies } from './mix-file.ts';

export const inspectMix: Inspector = async ({ tree, project }) => {
  const top = readMixFile(tree, project.root);
  if (top === undefined) throw new Error('there is no mix.exs');
  const projects = withLocalDependencies(tree, top);
  const locked = readLockfile(tree, top.lockfile);
  const lockedNames = new Set(locked?.map(({ name }) => name));
  const unlocked = projects.flatMap(({ file, dependencies }) =>
    dependencies
      .filter(({ name, source }) => source !== 'local' && !lockedNames.has(name))
      .map((one) => ({ ...one, file })),
  );
  const packages = [
    ...(locked ?? []).map((entry) => packageOf(entry, top.lockfile)),
    ...unlocked.flatMap(({ name, source, location, file, line }): LockedPackage[] =>
      source === 'git'
        ? [{ name, version: 'unlocked', source, url: location && withoutLogin(location), pinned: false, file, line }]
        : [],
    ),
  ];

  const unseen = new UnseenPackages();
  for (const { name } of [...packages, ...unlocked]) {
    unseen.add("Mix runs each dependency's own mix.exs or Rebar script, and no dependency was opened", name);
  }
  const gaps: Gap[] = unseen.gaps();
  if (unlocked.length > 0) {
    const file = locked ? `entry for ${unlocked[0]?.name} in ${top.lockfile}` : top.lockfile;
    gaps.push({ code: 'lockfile-missing', file, effect: 'what the install chooses is not listed' });
  }
  const configs = ['config.exs', 'dev.exs'].map((name) => posix.join(project.root, 'config', name));
  return {
    manifests: projects.map(({ file, app, appsFolder, dependencies }) => ({
      file,
      summary: `${appsFolder ? 'an umbrella' : (app ?? 'unnamed')}, ${dependencies.length} dependencies written out`,
    })),
    workspaces: withApps(tree, top)
      .slice(1)
      .map(({ file }) => posix.dirname(file)),
    lockfile: locked && { file: top.lockfile, format: 'mix.lock' },
    configFiles: [],
    otherInputs: [],
    packages,
    scripts: [],
    alwaysRun: [
      ...projects.map(({ file }) => evaluated(file)),
      ...configs.filter((file) => tree.kind(file) === 'file').map(evaluated),
      ...(locked ?? []).flatMap((entry) => builtWithMake(entry, top)),
    ],
    hosts: [...new Set(['hex', ...packages.flatMap(({ url }) => hostLabel(url, 'hex', []) ?? [])])],
    gaps,
  };
};

function packageOf(entry: LockEntry, file: string): LockedPackage {
  const { name, line } = entry;
  if (entry.source === 'git') {
    const { url, commit } = entry;
    return {
      name,
      version: commit,
      source: 'git',
      url: withoutLogin(url),
      pinned: /^[\da-f]{40,64}$/.test(commit),
      file,
      line,
    };
  }
  const { version, repository, checksums } = entry;
  const origin =
    repository === 'hexpm' ? { source: 'registry' as const } : { source: 'other-registry' as const, url: repository };
  return { name: entry.package, version, ...origin, pinned: checksums > 0, file, line };
}

function evaluated(file: string): AlwaysRun {
  return { what: `${file}, which is Elixir code that Mix evaluates`, file, path: file };
}

function builtWithMake(entry: LockEntry, { lockfile }: MixFile): AlwaysRun[] {
  const usesMake = entry.source === 'hex' && entry.buildTools.includes('make') && !entry.buildTools.includes('rebar3');
  return usesMake ? [{ what: `the Makefile of ${entry.name}, in the build`, file: lockfile, line: entry.line }] : [];
}
