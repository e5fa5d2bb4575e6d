import { lstatSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { orUndefined, type Place, UserError } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';
import { ancestry, entriesIn, isInside, realPath } from '../files/paths.ts';
import { someNames } from '../report/wording.ts';
import { sameRepository } from '../repository/address.ts';
import { isGitIgnored, isUntracked } from './git-ignored.ts';
import type { Scenario } from './scenario.ts';

/** What the caller lets a scenario reach. */
export interface Scope {
  project: string;
  /** The runner's HOME, for `~`. */
  home: string;
  /** Paths, `owner/name`, repository URLs, `localhost:PORT` and `syscalls:GROUP`, as typed. */
  entries: readonly string[];
  stateDir: string;
  /** A path in the project needs an entry too. */
  entriesOnly?: boolean;
}

/** A path that stays out of reach inside a folder that a scenario may have. */
export interface ClosedPath {
  path: string;
  isIgnored: boolean;
}

export const SYSCALLS_ENTRY = 'syscalls:';

const BEYOND = "is beyond the project and the caller's scope";
const IGNORED = 'git ignores, so a newcomer would not have it';

export function resolvePath(written: string, { project, home }: Scope): string {
  return /^~(?:\/|$)/.test(written) ? join(home, written.slice(1)) : resolve(project, written);
}

/**
 * The one rule for every key that names a path of the runner. `real` has its links resolved. The result says why the
 * caller's scope must name the path, and is undefined where the scenario may have it.
 */
export function pathRefusal(scope: Scope, real: string): string | undefined {
  return pathRule(scope)(real);
}

/** What the rule refuses below a folder that it allows. */
export function closedBelow(scope: Scope, folder: string): ClosedPath[] {
  const refusal = pathRule(scope);
  const project = realPath(scope.project) ?? scope.project;
  const search = (parent: string): ClosedPath[] =>
    entriesIn(parent).flatMap((entry) => {
      // A link shows no more than where it leads, which is judged by itself.
      if (entry.isSymbolicLink()) return [];
      const path = join(parent, entry.name);
      const why = refusal(path);
      if (why !== undefined) return { path, isIgnored: why === IGNORED };
      return entry.isDirectory() ? search(path) : [];
    });
  const inProject = isInside(project, folder) ? search(folder) : isInside(folder, project) ? search(project) : [];
  const stores = storeFolders(scope, project).filter((store) => isInside(folder, store) && refusal(store));
  return [...inProject, ...stores.map((path) => ({ path, isIgnored: false }))];
}

export function ignoredNotices(closed: ClosedPath[], folder: string): Notice[] {
  const names = closed.flatMap(({ path, isIgnored }) =>
    isIgnored && isInside(folder, path) ? relative(folder, path) : [],
  );
  if (names.length === 0) return [];
  const message = `Steps cannot use what git ignores in ${folder}: ${someNames(names)}.`;
  return [{ code: 'ignored-closed', level: 'warning', message, help: scopeHelp(folder) }];
}

export function coversPort({ entries }: Scope, port: number): boolean {
  return entries.some((entry) => /^(?:localhost|127\.0\.0\.1):(\d+)$/i.exec(entry)?.[1] === String(port));
}

export function coversRepository({ entries }: Scope, url: string, serverUrl: string): boolean {
  return entries.some((entry) => {
    const onServer = /^\w[\w-]*\/[\w.-]+\/?$/.test(entry);
    const named = onServer ? `${serverUrl.replace(/\/+$/, '')}/${entry}` : entry;
    return sameRepository(named.replace(/^github:/, 'https://github.com/'), url);
  });
}

export function outOfScope({ name, place }: Scenario, key: string, entry: string, why: string = BEYOND): UserError {
  const message = `scenarios.${name}.${key} reaches ${entry}, which ${why}.`;
  return new ScopeError(message, entry, place);
}

export class ScopeError extends UserError {
  /** What the caller's scope must list. */
  readonly entry: string;

  constructor(message: string, entry: string, place: Place | undefined) {
    super('out-of-scope', message, scopeHelp(entry), place);
    this.entry = entry;
  }
}

function scopeHelp(entry: string): string {
  return `To allow it, add --scope ${entry} (in the Action: \`scope: ${entry}\`).`;
}

function pathRule(scope: Scope): (real: string) => string | undefined {
  const project = realPath(scope.project) ?? scope.project;
  const granted = scope.entries
    .flatMap((entry) => (entry ? resolvePath(entry, scope) : []))
    .flatMap((path) => (passesCommittedLink(project, path) ? [] : (realPath(path) ?? [])));
  const stores = storeFolders(scope, project);
  return (real) => {
    const grants = granted.filter((root) => isInside(root, real));
    const store = stores.find((folder) => isInside(folder, real));
    const inGit = isInside(project, real) ? /^.*?\/\.git(?=\/|$)/.exec(real.slice(project.length))?.[0] : undefined;
    const guarded = store ?? (inGit && project + inGit);
    // An entry for a folder around these is not meant to open them.
    if (guarded && !grants.some((root) => isInside(guarded, root)))
      return store ? 'is in the evidence store' : "is git's own data, where a token may lie";
    if (grants.length > 0) return undefined;
    if (scope.entriesOnly) return "is beyond the caller's scope";
    if (!isInside(project, real)) return BEYOND;
    return isGitIgnored(project, real) ? IGNORED : undefined;
  };
}

/** A pull request could commit a link under an entry's name, even one such as `owner/name`, and choose what it opens. */
function passesCommittedLink(project: string, path: string): boolean {
  return ancestry(path).some((part) => {
    const place = join(realPath(dirname(part)) ?? '', basename(part));
    const isLink = isInside(project, place) && orUndefined(() => lstatSync(place).isSymbolicLink());
    return isLink && !isUntracked(project, place);
  });
}

// The project can itself lie in the state folder, as a kept clone does.
function storeFolders({ stateDir }: Scope, project: string): string[] {
  const root = realPath(stateDir) ?? stateDir;
  const folders = isInside(root, project) ? ['runs', 'work', 'trash', 'cache'].map((name) => join(root, name)) : [root];
  return folders.filter((folder) => !isInside(folder, project));
}
