import { spawnSync } from 'node:child_process';
import { realPath } from '../../files/paths.ts';
import { openTree } from '../../files/tree.ts';
import { findProgram } from '../../process/programs.ts';

/** The version of the `node` that steps get. In the Action that is not the one running Firstrun. */
export function stepNodeVersion(env: NodeJS.ProcessEnv): string | undefined {
  const node = findProgram('node', env);
  if (node === undefined) return undefined;
  if (realPath(node) === realPath(process.execPath)) return process.versions.node;
  const { stdout } = spawnSync(node, ['--version'], { cwd: '/', env, encoding: 'utf8', timeout: 20_000 });
  return /\d+\.\d+\.\d+/.exec(stdout ?? '')?.[0];
}

/** Read from its package.json, since starting npm takes longer than the whole plan. */
export function stepNpmVersion(env: NodeJS.ProcessEnv): string | undefined {
  const folder = npmFolder(findProgram('npm', env));
  const manifest = folder && openTree(folder).read('package.json');
  return /"version":\s*"([^"]+)"/.exec(manifest ?? '')?.[1];
}

/** Where the program `npm` has its package. Undefined for a wrapper. */
export function npmFolder(npm: string | undefined): string | undefined {
  return /^(.*)\/bin\/npm-cli\.js$/.exec((npm && realPath(npm)) ?? '')?.[1];
}
