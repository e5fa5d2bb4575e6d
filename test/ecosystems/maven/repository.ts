import { cpSync, readdirSync, readFileSync, statSync, writeFileSync, mkdirSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { dirname, join, resolve } from 'node:path';
import { scenarioRepo } from '../../support/cli.ts';
import { startIndexServer } from '../../support/index-server.ts';
import { commit } from '../../support/repo.ts';

export const FILLED = resolve('.tools/maven-repository');
/** Written once the downloads are whole. */
export const FILLED_STAMP = join(FILLED, 'installed');

/** A Maven repository on loopback, with what .ci/fill-maven-repository has downloaded. */
export async function startMavenRepository() {
  const server = await startIndexServer();
  for (const path of readdirSync(FILLED, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(?:pom|jar|zip)$/.test(path) || !statSync(join(FILLED, path)).isFile()) continue;
    const bytes = readFileSync(join(FILLED, path));
    server.routes.set(`/${path}`, bytes).set(`/${path}.sha1`, createHash('sha1').update(bytes).digest('hex'));
  }
  return server;
}

/** A repository of an example project, with `files` in the place of its own. */
export function exampleRepo(example, scenario = {}, files = {}) {
  const repo = scenarioRepo({ allow: ['install', 'build', 'test'], ...scenario });
  cpSync(join('test/ecosystems', example), repo, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(repo, path)), { recursive: true });
    writeFileSync(join(repo, path), content, { mode: 0o755 });
  }
  commit(repo);
  return repo;
}
