import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { commit } from './repo.ts';
import { scratch } from './scratch.ts';

/** rustup and pyenv look below HOME, which is empty in tests. */
export const toolchainEnv = {
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
  PYENV_ROOT: process.env.PYENV_ROOT ?? join(homedir(), '.pyenv'),
};

/** Has the real tool write a repository's lockfile, and commits it. */
export async function lockWith([program, ...args], repo, env = {}) {
  await promisify(execFile)(program, args, {
    cwd: repo,
    env: { PATH: process.env.PATH, HOME: scratch(), ...toolchainEnv, ...env },
  });
  commit(repo);
}
