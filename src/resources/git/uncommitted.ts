import { readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UserError } from '../../errors/errors.ts';
import type { Notice, Uncommitted } from '../../evidence/record.ts';
import { isInside, realPath } from '../../files/paths.ts';
import { toText } from '../../files/text.ts';
import type { Target } from '../../repository/target.ts';
import { isolatedEnv, type Setting, userEnv } from './git-env.ts';
import { answerOf, type Git, gitRunner } from './git-process.ts';
import { commitIn, type GitContext } from './mirror.ts';
import { someOf } from './notices.ts';

/** A path that differs from HEAD, with a character for each byte. */
interface Change {
  path: string;
  /** As git would record it, where the index has the path. */
  entry?: { mode: string; id: string };
}

const DELETED = '000000';
/** How the user's git reads a work tree. None of these runs a program. */
const READING = '^core\\.(filemode|symlinks|autocrlf|eol)$';
// Fixed, so that the same work is the same commit in every scenario.
const AUTHOR = { NAME: 'Firstrun', EMAIL: 'firstrun@localhost' };
const TRACKED = /^(?:1(?: \S+){4} (\d+) \S+ (\w+)|u(?: \S+){5} (\d+) \S+ (\w+) \S+) (.*)$/s;

/** Throws unless the target is a work tree on this machine, with `ref` checked out. */
export async function requireWorkTree(target: Target, ref: string | undefined, context: GitContext): Promise<void> {
  const source = target.localRoot && gitRunner(target.localRoot, userEnv(context.env), context);
  if (!source || (await answerOf(source('rev-parse', '--is-bare-repository'))) === 'true') {
    const message = `--dirty needs a work tree on this machine, and ${target.display} is none.`;
    throw new UserError('usage', message, 'Name the path of a checkout, or drop --dirty.');
  }
  if (!ref || (await isCheckedOut(source, ref))) return;
  const message = `--dirty tries what is checked out in ${target.display}, and that is not ${ref}.`;
  throw new UserError('usage', message, `Check out ${ref}, or drop the ref or --dirty.`);
}

async function isCheckedOut(source: Git, ref: string): Promise<boolean> {
  const branch = `refs/heads/${ref.replace(/^refs\/heads\//, '')}`;
  if (ref === 'HEAD' || branch === (await answerOf(source('symbolic-ref', 'HEAD')))) return true;
  // Another branch is not what is checked out, even while it is at the same commit.
  const commit = (await commitIn(source, branch)) ? undefined : await commitIn(source, ref);
  return commit !== undefined && commit === (await commitIn(source, 'HEAD'));
}

/**
 * Commits the work tree at `root` to a fresh clone of its HEAD, as `git add --all` would, and checks that out.
 * Everything is written to the clone. Without `parent`, the clone is an empty repository.
 */
export async function commitWorkTree(
  { root, clone, parent, stateDir }: { root: string; clone: string; parent: string | undefined; stateDir: string },
  context: GitContext,
): Promise<{ commit: string; uncommitted?: Uncommitted; notices: Notice[] }> {
  const { changes, settings, notices } = await readWorkTree(root, stateDir, context);
  const index = join(clone, '.git', 'uncommitted-index');
  const own = isolatedEnv(context.env);
  const env = {
    ...isolatedEnv(context.env, [...settings, ['core.safecrlf', 'false']]),
    GIT_DIR: join(clone, '.git'),
    GIT_WORK_TREE: root,
    GIT_INDEX_FILE: index,
  };
  const stage = (lines: string[], ...args: string[]): Promise<string> =>
    gitRunner(root, env, { ...context, input: lines.map((line) => `${line}\0`).join('') })(...args);
  await stage([], 'read-tree', parent ?? '--empty');
  // The entries first, as only they know a mode that the file system does not keep.
  const entries = changes.flatMap(({ path, entry }) => (entry ? `${entry.mode} ${entry.id}\t${path}` : []));
  await stage(entries, 'update-index', '-z', '--index-info');
  const present = changes.flatMap(({ path, entry }) => (entry?.mode === DELETED ? [] : path));
  await stage(present, 'update-index', '--add', '--remove', '--replace', '-z', '--stdin');
  const tree = (await stage([], 'write-tree')).trim();
  rmSync(index);

  const git = gitRunner(clone, own, context);
  const listing = parent ? ['diff-tree', parent] : ['ls-tree'];
  const files = (await git(...listing, tree, '-r', '--name-only', '-z')).split('\0').length - 1;
  if (parent && files === 0) return { commit: parent, notices };
  const date = parent ? (await git('show', '--no-patch', '--format=%cI', parent)).trim() : '2000-01-01T00:00:00Z';
  const identity = Object.entries({ ...AUTHOR, DATE: date }).flatMap(([name, value]) =>
    ['AUTHOR', 'COMMITTER'].map((role) => [`GIT_${role}_${name}`, value]),
  );
  const author = gitRunner(clone, { ...own, ...Object.fromEntries(identity) }, context);
  const commit = (
    await author('commit-tree', '-m', 'Uncommitted work', ...(parent ? ['-p', parent] : []), tree)
  ).trim();
  // Every file is written anew, as the work may have changed .gitattributes.
  for (const name of readdirSync(clone, 'latin1').filter((one) => one !== '.git'))
    rmSync(Buffer.concat([Buffer.from(`${clone}/`), Buffer.from(name, 'latin1')]), { recursive: true });
  await author('reset', '--quiet', '--hard', commit);
  return { commit, uncommitted: { parent: parent ?? null, files }, notices };
}

/** Only reads, and runs no filter. */
async function readWorkTree(
  root: string,
  stateDir: string,
  context: GitContext,
): Promise<{ changes: Change[]; settings: Setting[]; notices: Notice[] }> {
  const plain = gitRunner(root, userEnv(context.env), context);
  const drivers = (await configOf(plain, '^filter\\..*\\.(clean|process)$')).map(([key]) => key.replace(/\.\w+$/, ''));
  const off = drivers.flatMap((driver): Setting[] => [
    [`${driver}.clean`, ''],
    [`${driver}.process`, ''],
    [`${driver}.required`, 'false'],
  ]);
  const source = (input: string): Git => gitRunner(root, userEnv(context.env, off), { ...context, input });
  const store = realPath(stateDir) ?? stateDir;
  const apart = store !== root && isInside(root, store) ? [`:(exclude,literal)${relative(root, store)}`] : [];
  const options = ['--porcelain=v2', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];
  const all = (await source('')('status', ...options, '--', ...apart)).split('\0').flatMap((record): Change[] => {
    if (record.startsWith('? ')) return [{ path: record.slice(2) }];
    const [mode, id, path] = TRACKED.exec(record)?.slice(1).filter(Boolean) ?? [];
    if (!mode || !id || !path) return [];
    // git takes no entry whose id is all zeros, as after `git add -N`. The file's own replaces it.
    return [{ path, entry: { mode, id: /^0+$/.test(id) ? '1'.repeat(id.length) : id } }];
  });

  const present = all.flatMap(({ path, entry }) => (entry?.mode === DELETED ? [] : `${path}\0`));
  const attributes = await source(present.join(''))('check-attr', '-z', '--stdin', 'filter');
  // What a commit would hold is the filter's output. The file itself may be what git-crypt has decrypted.
  const filtered = [...attributes.matchAll(/([^\0]*)\0filter\0([^\0]*)\0/g)].flatMap(([, path = '', name = '']) =>
    drivers.includes(`filter.${toText(name)}`) ? path : [],
  );
  const nested = all.flatMap(({ path }) => (path.endsWith('/') ? path : []));
  const skipped = new Set([...filtered, ...nested]);
  return {
    changes: all.filter(({ path }) => !skipped.has(path)),
    settings: await configOf(plain, READING),
    notices: [
      ...leftOut(filtered, 'a git filter, such as that of Git LFS, decides what is committed of them'),
      ...leftOut(nested, 'they are repositories of their own'),
    ],
  };
}

async function configOf(git: Git, pattern: string): Promise<Setting[]> {
  const records = (await answerOf(git('config', '-z', '--get-regexp', pattern)))?.split('\0') ?? [];
  return records.filter(Boolean).map((record) => {
    const [key = '', value = 'true'] = record.split('\n');
    return [key, value];
  });
}

function leftOut(paths: string[], why: string): Notice[] {
  if (paths.length === 0) return [];
  const message = `--dirty left out changes to these, as ${why}: ${someOf(paths.map(toText))}.`;
  return [{ code: 'uncommitted-work', level: 'warning', message, help: 'Commit them to have them checked.' }];
}
