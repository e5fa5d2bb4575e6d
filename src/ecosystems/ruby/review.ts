import { posix } from 'node:path';
import type { Tree } from '../../files/tree.ts';
import type { Gap } from '../../report/gaps.ts';
import type { AlwaysRun, Inspector, LockedPackage } from '../common/inspection.ts';
import { hostLabel, withoutLogin } from '../common/origins.ts';
import { UnseenPackages } from '../common/unseen-packages.ts';
import { declaredGems, findGemfile, gemspecsIn, ownGems, readStatements, type Statement } from './gemfile.ts';
import { type Lockfile, lockfileOf, readLockfile } from './lockfile.ts';
import { mirrorsIn } from './runner.ts';

type Label = (url: string | undefined) => string | undefined;

const UNLOCKED =
  'only the gems that the Gemfile and gemspecs name in plain text are known, and not their versions or what they depend on';
const ORIGIN = /\b(git|github|path|source)(?::| ?=>)? ?\(?["']([^"']+)["']/;

export const inspectBundler: Inspector = async ({ tree, project: { root }, runner }) => {
  const gemfile = findGemfile(tree, root);
  if (gemfile === undefined) throw new Error('there is no Gemfile');
  const label: Label = (url) => hostLabel(url, 'rubygems', mirrorsIn(runner.env));
  const statements = readStatements(tree, gemfile);
  const declared = declaredGems(tree, gemfile);
  const lock = readLockfile(tree, gemfile);
  const locked = lock ? lockedPackages(lock, label) : [];
  const known = new Set(['bundler', ...ownGems(tree, root), ...locked.map(({ name }) => name)]);
  // A lockfile leaves out Bundler itself. A gem under a condition may be missing too, and is listed all the same.
  const unlocked = declared.filter(({ name }) => !known.has(name) && known.add(name));
  const packages = [...locked, ...unlocked.map((gem) => declaredPackage(gem, label))];

  const unseen = new UnseenPackages();
  const checkouts = new UnseenPackages();
  for (const { name, source } of packages) {
    if (source === 'git')
      checkouts.add({ code: 'packages-from-git', origin: 'git, and Bundler runs their gemspecs as code' }, name);
    else if (source !== 'local') unseen.add('only their archives tell, and those were not opened', name);
  }
  const gaps: Gap[] = [
    ...unseen.gaps('build a native extension, which runs their code at install,'),
    ...checkouts.gaps(),
  ];
  if (!lock) gaps.push({ code: 'lockfile-missing', file: lockfileOf(gemfile), effect: UNLOCKED });
  else if (lock.hasConflicts) gaps.push({ code: 'lockfile-conflicts', file: lock.file });

  const sources = statements.flatMap(({ text }) =>
    /^(?:source|git|github)\b/.test(text) ? (originOf(text)?.url ?? []) : [],
  );
  const remote = packages.flatMap(({ source, url }) => (source === 'local' ? [] : (url ?? [])));
  return {
    manifests: [{ file: gemfile, summary: `${new Set(declared.map(({ name }) => name)).size} gems named` }],
    workspaces: [],
    lockfile: lock && { file: lock.file, format: 'Bundler' },
    // Not among the settings that a review shows: its keys for logins are named after hosts.
    configFiles: [],
    otherInputs: [posix.join(root, '.bundle/config')].filter((file) => tree.kind(file) === 'file'),
    // Without a lockfile no gem is pinned, which one gap says for all.
    packages: lock ? packages : packages.filter(({ source }) => source !== 'registry'),
    scripts: [],
    alwaysRun: evaluatedFiles(tree, gemfile, statements, packages),
    hosts: [...new Set(['rubygems', ...[...sources, ...remote].flatMap((url) => label(url) ?? [])])],
    gaps,
  };
};

function lockedPackages({ file, gems, checksums }: Lockfile, label: Label): LockedPackage[] {
  return gems.map(({ name, version, line, source: { kind, remotes, revision = '' } }): LockedPackage => {
    const entry = { name, version, file, line };
    // An old lockfile lists several servers in one section, and does not say which has which gem.
    const remote = remotes.find((url) => label(url) !== 'rubygems');
    const url = remote && withoutLogin(remote);
    if (kind === 'PATH') return { ...entry, source: 'local', url, pinned: true };
    if (kind === 'GIT') return { ...entry, source: 'git', url, pinned: /^[\da-f]{40,64}$/.test(revision) };
    const pinned = checksums.has(`${name} (${version})`);
    return { ...entry, pinned, ...(url ? { source: 'other-registry', url } : { source: 'registry' }) };
  });
}

function declaredPackage({ name, text, file, line }: Statement & { name: string }, label: Label): LockedPackage {
  const origin = originOf(text);
  const entry = { name, version: '*', file, line, pinned: false };
  return origin && label(origin.url) !== 'rubygems' ? { ...entry, ...origin } : { ...entry, source: 'registry' };
}

function originOf(text: string): Pick<LockedPackage, 'source' | 'url'> | undefined {
  const [, key, value] = ORIGIN.exec(text) ?? [];
  if (value === undefined) return undefined;
  if (key === 'github') return { source: 'git', url: `https://github.com/${value}` };
  return { source: key === 'git' ? 'git' : key === 'path' ? 'local' : 'other-registry', url: withoutLogin(value) };
}

/** The repository's Ruby code that Bundler runs in order to read the dependencies. */
function evaluatedFiles(tree: Tree, gemfile: string, statements: Statement[], packages: LockedPackage[]): AlwaysRun[] {
  const root = posix.dirname(gemfile);
  const folders = packages.flatMap(({ source, url }) => (source === 'local' && url ? posix.join(root, url) : []));
  if (statements.some(({ text }) => /^gemspec\b/.test(text))) folders.push(root);
  // Bundler looks one folder further down too.
  const below = (folder: string): string[] =>
    folder === root
      ? []
      : tree.list(folder).flatMap(({ name, kind }) => (kind === 'directory' ? posix.join(folder, name) : []));
  const gemspecs = [...new Set(folders)]
    .flatMap((folder) => [folder, ...below(folder)])
    .flatMap((folder) => gemspecsIn(tree, folder));
  const plugins = statements.flatMap(({ text, file, line }) => {
    const name = /^plugin[ (]+["']([\w.-]+)/.exec(text)?.[1];
    return name === undefined ? [] : { what: `the Bundler plugin ${name}`, file, line };
  });
  return [
    ...[gemfile, ...new Set(gemspecs)].map((file) => ({ what: `${file}, which is Ruby code`, file, path: file })),
    ...plugins,
  ];
}
