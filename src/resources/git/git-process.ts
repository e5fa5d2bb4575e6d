import { spawn } from 'node:child_process';
import { errnoOf, UserError } from '../../errors/errors.ts';
import { signalProcess } from '../../process/table.ts';

/** Runs git and resolves to what it printed. */
export type Git = (...args: string[]) => Promise<string>;

export interface GitLimits {
  signal: AbortSignal;
  /** How long git may make no progress. */
  stallMs?: number;
}

/** The message is git's own, and may hold secrets. */
export class GitFailure extends Error {}

/** With `input`, that and the output have a character for each byte, so that every file name survives. */
export function gitRunner(
  cwd: string,
  env: NodeJS.ProcessEnv,
  { signal, stallMs = 120_000, input }: GitLimits & { input?: string },
): Git {
  return (...args) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      // In a session of its own, ssh finds no terminal to ask on, and one signal reaches every child.
      const child = spawn('git', args, { cwd, env, detached: true, stdio: 'pipe' });
      // A git that stops reading says why as it ends.
      child.stdin.on('error', () => undefined).end(input, 'latin1');
      let stdout = '';
      let stderr = '';
      let stalled = false;
      const stop = (): void => {
        if (child.pid !== undefined) signalProcess(-child.pid, 'SIGKILL');
        child.stdout.destroy();
        child.stderr.destroy();
      };
      const stall = setTimeout(() => {
        stalled = true;
        stop();
      }, stallMs);
      signal.addEventListener('abort', stop);
      child.stdout.setEncoding(input === undefined ? 'utf8' : 'latin1').on('data', (text: string) => (stdout += text));
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        stderr = (stderr + text).slice(-16_000);
        stall.refresh();
      });
      child.on('error', (error) => reject(errnoOf(error) === 'ENOENT' ? gitIsMissing() : error));
      // A shared ssh connection outlives git and keeps its stderr open.
      child.on('exit', () => setTimeout(() => child.stderr.destroy(), 2000).unref());
      child.on('close', (code, killedBy) => {
        clearTimeout(stall);
        signal.removeEventListener('abort', stop);
        if (stalled) reject(new GitFailure(`timed out after ${stallMs / 1000}s without progress`));
        else if (code === 0 && !signal.aborted) resolve(stdout);
        else reject(new GitFailure(stderr.trim() || `git ${args[0]} ended with ${killedBy ?? `exit code ${code}`}`));
      });
    });
}

/** Undefined where git says no. */
export async function answerOf(asking: Promise<string>): Promise<string | undefined> {
  try {
    return (await asking).trim();
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}

export function gitIsMissing(): UserError {
  return new UserError('machine', 'git is not on PATH.', 'Install git 2.32 or later.');
}
