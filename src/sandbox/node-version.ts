import { spawnSync } from 'node:child_process';
import { realPath } from '../files/paths.ts';
import { findProgram } from './setup/programs.ts';

/** The version of the `node` that steps get. In the Action that is not the one running Firstrun. */
export function stepNodeVersion(env: NodeJS.ProcessEnv): string | undefined {
  const node = findProgram('node', env);
  if (node === undefined) return undefined;
  if (realPath(node) === realPath(process.execPath)) return process.versions.node;
  const { stdout } = spawnSync(node, ['--version'], { cwd: '/', env, encoding: 'utf8', timeout: 20_000 });
  return /\d+\.\d+\.\d+/.exec(stdout ?? '')?.[0];
}
