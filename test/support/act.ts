import { cpSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { unzipSync } from 'fflate';
import { stringify } from 'yaml';
import { SERVER_HOST, startNamespace } from './act-namespace.ts';
import { git } from './repo.ts';
import { dist, scratch } from './scratch.ts';

export const ACTION = 'OWNER/firstrun@main';
export const TOKEN = 'ghs_standInTokenForTheLoopbackServer0000';

/** In host mode act runs the `node` on PATH. FIRSTRUN_TEST_NODE24 names a folder with the one that GitHub uses. */
const PATH = [process.env.FIRSTRUN_TEST_NODE24, process.env.PATH].filter(Boolean).join(delimiter);

/**
 * act, a git server that demands TOKEN for `repos` (`owner/name` to a path) and a registry, in a network namespace
 * of their own. `start` adds further stand-ins there.
 */
export async function startAct({ repos }) {
  const namespace = startNamespace();
  const [gitServer, registry, runner] = await Promise.all([
    namespace.start('git-server.ts', 'startGitServer', { token: TOKEN, repos }),
    namespace.start('registry.ts', 'startRegistry'),
    namespace.start('act-runner.ts', 'startRunner'),
  ]).catch(async (error) => {
    await namespace.close();
    throw error;
  });
  const serverUrl = `http://${SERVER_HOST}:${gitServer.port}`;
  const action = assembleAction();
  const artifactFolder = scratch();
  const cacheFolder = scratch();
  let lastRunId = 100;

  /** Runs `jobs` for an event of `repository`. `files` are further files for act to see, such as called workflows. */
  async function runWorkflow(jobs, options) {
    const { repository, event = 'push', payload = {}, env = {}, files = {}, refuseUploads = 0 } = options;
    const { sha = git(repos[repository], 'rev-parse', 'HEAD'), ref = 'refs/heads/main' } = options;
    const runId = String(++lastRunId);
    const cwd = scratch({ ...files, 'workflow.yml': stringify({ on: event, jobs }), 'event.json': payload });
    const variables = {
      GITHUB_SERVER_URL: serverUrl,
      // Nothing listens here. It keeps the default, the real API, out of every run.
      GITHUB_API_URL: 'http://127.0.0.1:9',
      GITHUB_REPOSITORY: repository,
      GITHUB_REF: ref,
      SHA_REF: sha,
      GITHUB_RUN_ID: runId,
      npm_config_registry: registry.url,
      ...env,
    };
    const args = [
      event,
      '--json',
      '--workflows=workflow.yml',
      '--eventpath=event.json',
      '--platform=ubuntu-latest=-self-hosted',
      `--local-repository=${ACTION}=${action}`,
      `--secret=GITHUB_TOKEN=${TOKEN}`,
      `--artifact-server-path=${artifactFolder}`,
      '--cache-server-addr=127.0.0.1',
      `--cache-server-path=${cacheFolder}`,
      ...Object.entries(variables).map(([name, value]) => `--env=${name}=${String(value)}`),
    ];
    const actEnv = { PATH, HOME: scratch(), DOCKER_HOST: `unix://${cwd}/none`, ACT_DISABLE_VERSION_CHECK: '1' };
    const { code, stdout, stderr, created } = await runner.call('run', { args, cwd, env: actEnv, refuseUploads });
    const entries = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
    const commands = (name) => entries.filter(({ command }) => command === name);
    return {
      code,
      runId,
      entries,
      commands,
      log: entries.map(({ msg }) => msg.trimEnd()).join('\n') + stderr,
      outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
      summary: commands('summary')
        .map(({ content }) => content)
        .join(''),
      artifacts: created.map((artifact) => ({ ...artifact, files: unpack(artifactFolder, runId, artifact.name) })),
    };
  }

  /** One job, in which the Action runs with `inputs` after the steps in `before`. */
  function runAction(inputs, { before = [], after = [], ...options }) {
    const steps = [...before, { id: 'firstrun', uses: ACTION, with: inputs }, ...after];
    return runWorkflow({ check: { 'runs-on': 'ubuntu-latest', steps } }, options);
  }

  /** An uploaded zip in base64. act has no REST API, so a test hands this to the stand-in. */
  const archive = (runId, name) => readFileSync(join(artifactFolder, runId, name, `${name}.zip`), 'base64');

  return { ...namespace, archive, artifactFolder, serverUrl, gitServer, registry, runWorkflow, runAction };
}

/** A folder with action.yml and the test bundle as its dist. */
export function assembleAction() {
  const folder = scratch({ 'action.yml': readFileSync(new URL('../../action.yml', import.meta.url)) });
  cpSync(dist, join(folder, 'dist'), { recursive: true });
  return folder;
}

function unpack(folder, runId, name) {
  const zip = join(folder, runId, name, `${name}.zip`);
  const files = existsSync(zip) ? unzipSync(new Uint8Array(readFileSync(zip))) : {};
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
}
