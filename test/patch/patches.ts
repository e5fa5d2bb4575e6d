import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { git } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

/** Every file, link and folder but .git, read without git. Names and contents are latin1. */
export function snapshot(root, folder = '') {
  const at = (path) => Buffer.from(`${root}/${path}`, 'latin1');
  const entries = readdirSync(at(folder), 'latin1').flatMap((name) => {
    const path = folder + name;
    const stats = lstatSync(at(path));
    if (path === '.git') return [];
    if (stats.isDirectory()) return [[`${path}/`, 'folder'], ...Object.entries(snapshot(root, `${path}/`))];
    if (stats.isSymbolicLink()) return [[path, `link ${readlinkSync(at(path), 'latin1')}`]];
    return [[path, `${stats.mode & 0o100 ? 'program' : 'file'} ${readFileSync(at(path), 'latin1')}`]];
  });
  return Object.fromEntries(entries);
}

/** A clone of `repo` after `commands` have run in it, outside any sandbox. */
export function edited(repo, commands) {
  const clone = scratch();
  git(clone, 'clone', '--quiet', repo, '.');
  execFileSync('bash', ['-ec', commands], { cwd: clone, env: { PATH: process.env.PATH }, stdio: 'ignore' });
  return clone;
}

export function diffOf(repo, commands) {
  const show = 'git add --all --force; git diff --cached --text --no-renames --full-index >.git/diff';
  return readFileSync(`${edited(repo, `${commands}\n${show}`)}/.git/diff`);
}

export function refusal(work) {
  try {
    work();
  } catch (error) {
    return { code: error.code, words: `${error.message} ${error.help}` };
  }
  return undefined;
}
