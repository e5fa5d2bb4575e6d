import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../errors/errors.ts';
import { plainText } from '../evidence/plain-text.ts';

/** A unified diff to read. `before` is undefined for a new file. */
export function diffLines(file: string, before: string | undefined, after: string): string[] {
  const cwd = mkdtempSync(join(tmpdir(), 'firstrun-'));
  try {
    writeFileSync(join(cwd, 'before'), plainText(before ?? ''));
    writeFileSync(join(cwd, 'after'), plainText(after));
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
    const args = ['diff', '--no-index', '--no-ext-diff', '--no-color', 'before', 'after'];
    const { stdout } = spawnSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity });
    const hunks = /^@@.*/ms.exec(stdout ?? '')?.[0].slice(0, -1);
    if (hunks === undefined) throw new UserError('machine', 'git did not show the diff.', 'Install git.');
    return [`--- ${before === undefined ? '/dev/null' : file}`, `+++ ${file}`, ...hunks.split('\n')];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
