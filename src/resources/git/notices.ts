import type { Notice } from '../../evidence/record.ts';
import { openTree } from '../../files/tree.ts';
import { type Git, GitFailure } from './git-process.ts';
import type { Revision } from './revision.ts';

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** Says nothing where the source has another commit or branch checked out: its changes were not asked for. */
export async function uncommittedWork(source: Git, revision: Revision, commit: string): Promise<Notice[]> {
  const records = (await statusOf(source)).split('\0').filter(Boolean);
  if (!records.includes(`# branch.oid ${commit}`)) return [];
  const paths = records.flatMap((record) => /^(?:\?|1(?: \S+){7}|u(?: \S+){9}) (.*)/s.exec(record)?.[1] ?? []);
  if (paths.length === 0) return [];
  if (revision.kind === 'name' && !records.includes(`# branch.head ${revision.name}`)) {
    if ((await source('branch', '--list', revision.name)) !== '') return [];
  }
  const message = `Uncommitted work was left out: ${someOf(paths)}.`;
  return [{ code: 'uncommitted-work', level: 'warning', message, help: 'Commit it to have it checked.' }];
}

/** Submodules and Git LFS content. */
export async function leftOutOfCheckout(git: Git, folder: string): Promise<Notice[]> {
  const entries = (await git('ls-files', '--stage', '-z')).split('\0');
  const notices = entries
    .filter((entry) => entry.startsWith('160000 '))
    .map((entry): Notice => {
      const message = `The submodule ${printable(entry.slice(entry.indexOf('\t') + 1))} was not fetched; its folder is empty.`;
      return { code: 'submodule-not-fetched', level: 'warning', message, place: { file: '.gitmodules' } };
    });
  if (!entries.some((entry) => entry.endsWith('.gitattributes'))) return notices;
  const tree = openTree(folder);
  const tracked = (await git('ls-files', '-z', '--', ':(attr:filter=lfs)')).split('\0');
  const pointers = tracked.filter((path) => tree.readBytes(path, LFS_POINTER.length)?.toString() === LFS_POINTER);
  if (pointers.length === 0) return notices;
  const message = `Git LFS content was not fetched; steps see pointers in place of ${someOf(pointers)}.`;
  return [...notices, { code: 'lfs-not-fetched', level: 'warning', message }];
}

async function statusOf(source: Git): Promise<string> {
  const options = ['--no-renames', '--no-ahead-behind', '--untracked-files=normal', '--ignore-submodules=dirty'];
  try {
    return await source('status', '--porcelain=v2', '--branch', '-z', ...options);
  } catch (error) {
    // A bare repository has no status.
    if (error instanceof GitFailure) return '';
    throw error;
  }
}

function someOf(paths: string[]): string {
  const named = paths.slice(0, 3).map(printable).join(', ');
  return paths.length > 3 ? `${named} and ${paths.length - 3} more` : named;
}

function printable(path: string): string {
  return path.replace(/\p{Cc}/gu, '?');
}
