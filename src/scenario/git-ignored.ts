import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isInside } from '../files/paths.ts';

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

/** For a process that outlives a run, as the files change meanwhile. */
export function forgetIgnored(): void {
  listings.clear();
}

/** Undefined where the folder is not the top of a repository. */
function listIgnored(folder: string): Set<string> | undefined {
  if (!existsSync(join(folder, '.git'))) return undefined;
  // A step may have written this repository. ls-files runs none of its filters, and the monitor is switched off.
  const repository = ['--git-dir=.git', '--work-tree=.', '-c', 'core.fsmonitor=false'];
  const list = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const { PATH, HOME, XDG_CONFIG_HOME } = process.env;
  const { status, stdout, stderr } = spawnSync('git', [...repository, ...list], {
    cwd: folder,
    env: { PATH, HOME, XDG_CONFIG_HOME, LC_ALL: 'C' },
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 60_000,
  });
  // Where git cannot tell, all of it counts as ignored.
  if (status !== 0) return stderr.startsWith('fatal: not a git repository') ? undefined : new Set([folder]);
  const paths = stdout.split('\0').filter(Boolean);
  // A folder that merely holds nothing but ignored files is listed too, just before them.
  const matched = paths.filter((path, index) => !(path.endsWith('/') && paths[index + 1]?.startsWith(path)));
  return new Set(matched.map((path) => resolve(folder, path)));
}
