import type { Notice } from '../../evidence/record.ts';
import { openTree } from '../../files/tree.ts';
import { answerOf, type Git } from './git-process.ts';
import type { Revision } from './revision.ts';

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** Says nothing where the source has another commit or branch checked out: its changes were not asked for. */
export async function uncommittedWork(
  source: Git,
  revision: Revision,
  commit: string,
  { isTarget, scenarioFile }: { isTarget?: boolean; scenarioFile?: string },
): Promise<Notice[]> {
  // It is read from the work tree, so no change to it is left out.
  const apart = scenarioFile === undefined ? [] : [`:(exclude,literal)${scenarioFile}`];
  const options = ['--no-renames', '--no-ahead-behind', '--untracked-files=normal', '--ignore-submodules=dirty'];
  // A bare repository has no status.
  const status = await answerOf(source('status', '--porcelain=v2', '--branch', '-z', ...options, '--', ...apart));
  const records = (status ?? '').split('\0').filter(Boolean);
  if (!records.includes(`# branch.oid ${commit}`)) return [];
  const paths = records.flatMap((record) => /^(?:\?|1(?: \S+){7}|u(?: \S+){9}) (.*)/s.exec(record)?.[1] ?? []);
  if (paths.length === 0) return [];
  if (revision.kind === 'name' && !records.includes(`# branch.head ${revision.name}`)) {
    if ((await source('branch', '--list', revision.name)) !== '') return [];
  }
  const message = `Uncommitted work was left out: ${someOf(paths)}.`;
  const help = isTarget ? 'Commit it, or try it with `firstrun run --dirty`.' : 'Commit it to have it checked.';
  return [{ code: 'uncommitted-work', level: 'warning', message, help }];
}

/** `prefix` is the path of `folder` in the clone. */
export async function lfsPointers(git: Git, folder: string, prefix = ''): Promise<Notice[]> {
  if ((await git('ls-files', '--', '*.gitattributes')) === '') return [];
  const tree = openTree(folder);
  const tracked = (await git('ls-files', '-z', '--', ':(attr:filter=lfs)')).split('\0');
  const pointers = tracked.filter((path) => tree.readBytes(path, LFS_POINTER.length)?.toString() === LFS_POINTER);
  if (pointers.length === 0) return [];
  const paths = someOf(pointers.map((path) => prefix + path));
  const message = `Git LFS content was not fetched; steps see pointers in place of ${paths}.`;
  return [{ code: 'lfs-not-fetched', level: 'warning', message }];
}

export function submoduleLeftOut(prefix: string, path: string, why: { entry: string } | { because: string }): Notice {
  const ending = 'entry' in why ? '; its folder is empty' : `: ${why.because}`;
  return {
    code: 'submodule-not-fetched',
    level: 'warning',
    message: `The submodule ${printable(prefix + path)} was not fetched${ending}.`,
    ...('entry' in why && { help: `To fetch it, add to the scenario: ${listingHelp(why.entry)}` }),
    place: { file: `${printable(prefix)}.gitmodules` },
    submodule: { path: printable(prefix + path), ...('entry' in why && { entry: why.entry }) },
  };
}

/** A line of the scenario file, with the scope that it needs as a comment. */
export function listingHelp(entry: string): string {
  return `clone: [${entry}]  # with --scope ${entry} (in the Action, scope: ${entry})`;
}

export function someOf(paths: string[]): string {
  const named = paths.slice(0, 3).map(printable).join(', ');
  return paths.length > 3 ? `${named} and ${paths.length - 3} more` : named;
}

function printable(path: string): string {
  return path.replace(/\p{Cc}/gu, '?');
}
