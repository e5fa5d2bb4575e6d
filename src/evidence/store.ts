import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export function defaultStateDir(env: NodeJS.ProcessEnv): string {
  if (env.FIRSTRUN_STATE_DIR) return env.FIRSTRUN_STATE_DIR;
  const base = env.XDG_STATE_HOME;
  return join(base && isAbsolute(base) ? base : join(env.HOME || homedir(), '.local', 'state'), 'firstrun');
}

export function runDirectory(stateDir: string, runId: string): string {
  return join(stateDir, 'runs', runId);
}

/** Apart from the evidence, so that nothing a step wrote can be uploaded with it. */
export function workDirectory(stateDir: string, runId: string): string {
  return join(stateDir, 'work', runId);
}

export function cacheDirectory(stateDir: string): string {
  return join(stateDir, 'cache');
}

/** The regular files of a run's evidence, without drafts and dot files. */
export function evidenceFiles(runDir: string): string[] {
  return readdirSync(runDir, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !name.endsWith('.tmp'))
    .flatMap((entry) => {
      const path = join(runDir, entry.name);
      if (entry.isDirectory()) return evidenceFiles(path);
      return entry.isFile() ? [path] : [];
    });
}
