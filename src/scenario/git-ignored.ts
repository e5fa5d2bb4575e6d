import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { isInside } from '../files/paths.ts';

const NO_REPOSITORY = 'fatal: not a git repository';
const listings = new Map<string, Set<string> | undefined>();

/** Whether the project's repository, or one that is nested in it, ignores a path. Both paths have no links. */
export function isGitIgnored(project: string, path: string): boolean {
  const chain = [path];
  for (let folder = path; folder !== dirname(folder); ) {
    folder = dirname(folder);
    chain.push(folder);
    if (!listings.has(folder)) listings.set(folder, listIgnored(folder));
    const ignored = listings.get(folder);
    if (chain.some((one) => ignored?.has(one))) return true;
    if (ignored && isInside(folder, project)) break;
  }
  return false;
}

/** False too where git cannot tell. */
export function isUntracked(project: string, file: string): boolean {
  const path = relative(project, file);
  const { stdout, stderr } = listUntracked(project, ['--literal-pathspecs'], ['--', path]);
  return stdout === `${path}\0` || stderr.startsWith(NO_REPOSITORY);
}

/** For a process that outlives a run, as the files change meanwhile. */
export function forgetIgnored(): void {
  listings.clear();
}

/** Undefined where the folder is not the top of a repository. */
function listIgnored(folder: string): Set<string> | undefined {
  if (!existsSync(join(folder, '.git'))) return undefined;
  const options = ['--ignored', '--exclude-standard', '--directory'];
  const { status, stdout, stderr } = listUntracked(folder, ['--git-dir=.git', '--work-tree=.'], options);
  // Where git cannot tell, all of it counts as ignored.
  if (status !== 0) return stderr.startsWith(NO_REPOSITORY) ? undefined : new Set([folder]);
  const paths = stdout.split('\0').filter(Boolean);
  // A folder that merely holds nothing but ignored files is listed too, just before them.
  const matched = paths.filter((path, index) => !(path.endsWith('/') && paths[index + 1]?.startsWith(path)));
  return new Set(matched.map((path) => resolve(folder, path)));
}

function listUntracked(cwd: string, gitOptions: string[], options: string[]): SpawnSyncReturns<string> {
  // A step may have written this repository. ls-files runs none of its filters, and the monitor is switched off.
  const args = [...gitOptions, '-c', 'core.fsmonitor=false', 'ls-files', '-z', '--others', ...options];
  const { PATH, HOME, XDG_CONFIG_HOME } = process.env;
  const env = { PATH, HOME, XDG_CONFIG_HOME, LC_ALL: 'C' };
  return spawnSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity, timeout: 60_000 });
}
