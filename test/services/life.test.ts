import { chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { cli, cliJson, scenarioRepo, startCli, withRecord } from '../support/cli.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { processesWith, until } from '../support/processes.ts';
import { makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { CONDA_FORGE, describeWith } from '../support/tools.ts';
import { scripts, SLOW_MS, useToolStore } from './store.ts';

const ALLOW = ['install', 'service', 'script'];
const REDIS = { cache: 'redis' };
const POSTGRES = { db: 'postgres:16' };
const filesBelow = (folder) => (existsSync(folder) ? readdirSync(folder, { recursive: true }) : []);

describeWith(['bwrap', CONDA_FORGE], 'a service', () => {
  const store = useToolStore();
  let first;
  beforeAll(async () => {
    first = await store.run({
      services: { db: { type: 'postgres', version: '16', password: 'not-for-the-log' }, ...REDIS },
      steps: scripts(`psql -c "select 'not-for-the-log', nothing" || true`),
    });
  }, SLOW_MS);

  test('is in the evidence and in every view, with a log that lacks its password', async () => {
    const { scenario, runDir, stderr } = first;
    expect(scenario.services).toMatchObject([
      { name: 'db', type: 'postgres', port: 5432, source: 'conda-forge', fetch: 'done', origin: 'scenario' },
      { name: 'cache', type: 'redis', port: 6379, log: 'main/logs/services/cache.log' },
    ]);
    expect(stderr).toMatch(/Services: db \(postgres 16\.\d+, port 5432, ready in /);
    const report = async (...args) => (await cli(['report', ...args], store.options)).stdout;
    expect(await report('--log', 'service:db')).toContain("STATEMENT:  select '***', nothing");
    expect(await report('--format', 'markdown')).toMatch(/\| cache \| redis 7\S+ \| 6379 \| ready in /);
    expect(readFileSync(join(runDir, 'report.html'), 'utf8')).toContain('Ready to accept connections');
  });

  test('has the same port in scenarios that run side by side, and its own data', async () => {
    const one = (word) => ({
      steps: scripts(`redis-cli rpush words ${word}; sleep 2; [ "$(redis-cli lrange words 0 -1)" = ${word} ]`),
    });
    const file = { defaults: { allow: ALLOW, services: REDIS }, scenarios: { a: one('a'), b: one('b') } };
    const cwd = makeRepo({ '.github/firstrun.yml': file });
    const { record } = await cliJson(['run', '--max-parallel', '2'], { ...store.options, cwd });
    expect(record.scenarios.map(({ verdict, services }) => `${verdict} ${services[0].port}`)).toEqual([
      'passed 6379',
      'passed 6379',
    ]);
  });

  test("starts anew in a kept run's shell, with its client and its address", async () => {
    const scenario = { services: REDIS, env: { URL: { service: 'cache' } }, steps: scripts('redis-cli set a 1') };
    const { record } = await store.run(scenario, { command: ['run', '--keep'] });
    const command = ['bash', '-c', 'redis-cli -u "$URL" dbsize'];
    const { stdout, stderr } = await cli(['shell', record.runId, '--', ...command], store.options);
    expect([stdout, stderr]).toEqual(['0\n', expect.stringContaining("without the run's data: cache.")]);
  });

  test('starts while the install runs', async () => {
    const files = { 'package.json': { scripts: { postinstall: 'until redis-cli ping; do sleep 0.1; done' } } };
    const { scenario } = await store.run({ services: REDIS }, { files });
    expect(scenario.steps.map(({ id, status }) => `${id} ${status}`)).toEqual(['install passed', 'service passed']);
  });

  test('sees neither the clone nor what a step may reach, and steps do not see its data', async () => {
    const server = await listenOnLoopback(createServer((socket) => socket.end('HTTP/1.0 200 OK\r\n\r\nreached\n')));
    const inService = (command) => `psql -c "copy (select) to program 'cat; ${command}'"`;
    const get = `curl -fsS localhost:${server.port}`;
    const { scenario, log } = await store
      .run(
        {
          services: POSTGRES,
          network: { services: [server.port] },
          steps: scripts(
            `${get}; ${inService('test -f PG_VERSION')}; ${inService('grep -q ^Seccomp:.2 /proc/self/status')}
            if ${inService(get)}; then exit 1; fi
            if ${inService('test -e $PWD')}; then exit 2; fi
            if find /firstrun /tmp/ /var/tmp -name PG_VERSION | grep .; then exit 3; fi`,
          ),
        },
        { command: ['run', '--scope', `localhost:${server.port}`] },
      )
      .finally(server.close);
    expect(scenario.verdict).toBe('passed');
    expect(log('script')).toContain('reached');
    expect(scenario.network.connections.map(({ step, decision }) => `${step} ${decision}`)).toEqual([
      'script allowed',
      'service:db denied',
    ]);
  });

  test.each([
    ['hangs', 'sleep 600'],
    ['fails', 'false'],
    ['passes', 'true'],
  ])('that dies is the cause, though the step then %s', async (_, then) => {
    const { scenario, step, log, stderr } = await store.run({
      services: REDIS,
      steps: scripts(`redis-cli shutdown nosave; ${then}`),
    });
    expect(scenario).toMatchObject({
      verdict: 'failed',
      reason: 'script: the service cache (Redis) died: it exited with code 0',
      failure: { kind: 'infrastructure', cause: 'service-died' },
      services: [{ failed: true }],
    });
    expect(step('script').excerpt.at(-1)).toContain('bye bye');
    expect(log('script')).toContain('The log of the service cache ends:');
    expect(stderr).toContain('then died');
  });

  test('that dies under a launched app is named as plainly', async () => {
    const app = { action: 'launch', run: `node -e 'require("net").createServer().listen(3000)'` };
    const steps = scripts(app, 'redis-cli shutdown nosave');
    const { scenario } = await store.run({ allow: [...ALLOW, 'launch'], services: REDIS, steps });
    expect(scenario).toMatchObject({ code: 'service-died', failure: { cause: 'service-died' } });
  });

  test('that does not come up is named, with the end of its log', async () => {
    const { scenario, step } = await store.run({
      services: { db: { type: 'postgres', version: '16', user: 'pg_me' } },
      steps: scripts('true'),
    });
    expect(scenario.reason).toBe('service: the service db (PostgreSQL) did not start: exited with code 1');
    expect(step('service').excerpt.join('\n')).toContain('role names cannot begin with "pg_"');
    expect(step('script').code).toBe('not-reached');
  });

  test("is waited for no longer than its step's timeout, or the wall clock", async () => {
    const volumes = ['./wait.sh:/docker-entrypoint-initdb.d/wait.sh'];
    const db = { image: 'pgvector/pgvector:pg16', environment: { POSTGRES_PASSWORD: 'a' }, volumes };
    const files = { 'compose.yaml': { services: { db } }, 'wait.sh': 'sleep 600' };
    const { step } = await store.run({ services: 'compose', steps: [{ action: 'service', timeout: '1s' }] }, { files });
    expect(step('service').reason).toBe('the service db (PostgreSQL) was not ready after 1s');
    const late = await store.run(
      { services: 'compose', steps: ['service'], watchdog: { 'wall-clock': '10s' } },
      { files },
    );
    expect(late.step('service').code).toBe('wall-clock');
  });

  test.each([
    ['a pass', 'true', undefined],
    ['a failure', 'false', undefined],
    ['a cancel', 'sleep 600', 'SIGINT'],
    ['a kill', 'sleep 600', 'SIGKILL'],
  ])('leaves no process and no data after %s', async (name, then, signal) => {
    const port = 20_000 + name.length + (signal?.length ?? 0) * 100;
    const steps = scripts(`redis-cli -p ${port} set a 1; touch written; sleep 1; ${then}`);
    const cwd = scenarioRepo({ allow: ALLOW, services: { cache: { type: 'redis', port } }, steps });
    const { child, done, output } = startCli(['run', ...(signal === 'SIGKILL' ? [] : ['--keep'])], {
      ...store.options,
      cwd,
    });
    const work = join(store.options.stateDir, 'work');
    const servers = () => processesWith(`redis-server 127.0.0.1:${port}`);
    const data = () => filesBelow(work).filter((path) => path.includes('appendonly'));
    await until(() => (output.stdout + output.stderr).includes('> script') && servers().length > 0);
    expect(data()).not.toEqual([]);
    if (signal) child.kill(signal);
    await done;
    await until(() => servers().length === 0);
    // What a killed run left is removed by the next.
    if (signal === 'SIGKILL') await store.run({ steps: scripts('true') });
    expect(data()).toEqual([]);
  });

  test('on another port does not hide a dial to the usual one', async () => {
    const steps = scripts('redis-cli -h cache ping', 'redis-cli -e ping');
    const { scenario, log } = await store.run({ services: { cache: { type: 'redis', port: 6390 } }, steps });
    expect(log('script')).toContain('PONG');
    expect(scenario.failure.evidence).toContain('nothing listened at localhost:6379');
  });

  test('runs only where it is allowed', async () => {
    const { scenario } = await store.run({ allow: ['install', 'script'], services: REDIS, steps: scripts('true') });
    expect(scenario).toMatchObject({ verdict: 'blocked', help: expect.stringContaining('service') });
    expect(scenario.services).toBeUndefined();
  });

  test('is fetched only where an install is allowed, and only from a source of the caller', async () => {
    const keys = { services: { mail: 'mailpit' }, steps: scripts('true') };
    const { scenario } = await store.run({ ...keys, allow: ['service', 'script'] });
    expect(scenario).toMatchObject({ verdict: 'blocked', code: 'service-fetch-not-allowed', dependencyNetwork: false });
    const env = { FIRSTRUN_TOOL_SOURCES: 'official' };
    expect((await store.run(keys, { env })).scenario).toMatchObject({
      code: 'service-no-build',
      failure: { kind: 'missing-tool' },
    });
    const plan = await store.run(keys, { env, command: ['plan'] });
    expect(plan.scenario.notices).toContainEqual(
      expect.objectContaining({ code: 'service-no-build', level: 'warning' }),
    );
  });

  test('that cannot be fetched is no fault of the repository', async () => {
    const { scenario } = await store.run({
      services: { mail: 'mailpit' },
      network: { deny: ['conda'] },
      steps: scripts('true'),
    });
    expect(scenario).toMatchObject({ verdict: 'crashed', code: 'service-not-fetched' });
  });

  test('is shown by a plan, which fetches nothing', async () => {
    const { scenario } = await store.run(
      { services: { mail: 'mailpit:1', ...REDIS }, steps: scripts('true') },
      { command: ['plan'] },
    );
    expect(scenario.services).toMatchObject([
      { version: '1', fetch: 'planned' },
      { version: first.scenario.services[1].version },
    ]);
    expect(scenario.dependencyNetwork).toBe(false);
  });

  test('of an unknown version is refused, with the place and the versions that there are', async () => {
    const { scenario } = await store.run({ services: { db: 'postgres:99' }, steps: scripts('true') });
    expect(scenario.reason).toMatch(
      /^\.github\/firstrun\.yml:\d+: The service db asks for PostgreSQL 99, which conda-forge/,
    );
    expect(scenario.help).toMatch(/17\.\d+, 16\.\d+/);
  });

  test('fills variables and env files, as a resource does, and text stays as it is', async () => {
    const env = {
      URL: { service: 'db' },
      HOST: { service: 'db', part: 'host' },
      DATA: { resource: 'data' },
      TEXT: '{ service: db }',
      OVER: { service: 'db' },
    };
    const own = { OVER: 'own', TEXT2: { service: 'db', part: 'port' } };
    const { log, scenario } = await store.run(
      {
        services: { db: { type: 'postgres', version: '16', user: 'me', database: 'a b' } },
        resources: { data: { type: 'fs-directory', path: 'data' } },
        env,
        steps: [
          'env-save',
          {
            action: 'script',
            env: own,
            run: 'cat .env "$DATA/a"; psql "$URL" -tAc "select current_database()"; echo "$HOST $TEXT $OVER $TEXT2 [$PGHOST]"',
          },
        ],
      },
      { files: { '.env.example': 'URL=\nDATA=\n', 'data/a': 'copied\n' } },
    );
    expect(scenario.verdict).toBe('passed');
    expect(log('script').split('\n').slice(1)).toEqual([
      expect.stringMatching(/^URL=.?postgresql:\/\/me:\S+@127\.0\.0\.1:5432\/a%20b.?$/),
      'DATA=/firstrun/resources/data',
      'copied',
      'a b',
      '127.0.0.1 { service: db } own 5432 []',
      '',
    ]);
  });

  test.each([
    [{ service: 'cach' }, { services: REDIS }, 'Did you mean "cache"?'],
    [{ service: 'db' }, { allow: ['script'] }, 'Add it under `services`, and `service` to `allow`.'],
    [{ resource: 'data' }, {}, 'Add it under `resources`.'],
  ])('a variable that names %j, which is not there, is refused', async (URL, keys, help) => {
    const { scenario } = await store.run({ ...keys, env: { URL }, steps: scripts('true') });
    expect(scenario).toMatchObject({
      verdict: 'failed',
      reason: expect.stringMatching(/firstrun\.yml:\d+: URL names the/),
      help,
    });
  });

  test(
    'is found in the env template, whose addresses then work as they are written',
    async () => {
      const template =
        'A_URL=postgres://localhost:5433/app\nTEST_URL=postgres://localhost:5433/app_test\nREDIS_URL=redis://:word@localhost\n';
      const use =
        '. ./.env; psql $A_URL -U "$USER" -c "select 1"; psql $TEST_URL -c "select 1"; redis-cli -e -a word ping';
      const { scenario } = await store.run(
        { steps: scripts({ action: 'env-save' }, use) },
        { files: { '.env.example': template } },
      );
      expect(scenario).toMatchObject({
        verdict: 'passed',
        services: [{ port: 5433, origin: 'env-template' }, { port: 6379 }],
      });
    },
    SLOW_MS,
  );

  test('the example passes, and fails for a migration that is applied twice', async () => {
    const paths = ['firstrun.yml', 'migrate.sh', 'migrations/1-users.sql'].map((name) => `examples/services/${name}`);
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')]));
    const run = (more) =>
      cliJson(['run', '--file', paths[0]], { ...store.options, cwd: makeRepo({ ...files, ...more }) });
    const { code, step } = await run({});
    expect([code, step('rollback').undone]).toEqual([0, [{ resource: 'db', path: '.', change: 'modified' }]]);
    const twice = await run({ [paths[1]]: `${files[paths[1]]}sql -c "insert into users (name) values ('seed')"\n` });
    expect(twice.scenario.reason).toBe('again: exited with code 1');
  });
});

describeWith(['bwrap', 'psql', 'lsof'], "the runner's own PostgreSQL, for an ordinary user", () => {
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const run = async (port, ...args) => {
    const cwd = scenarioRepo({
      allow: ['service', 'script'],
      services: { db: { type: 'postgres', port } },
      steps: scripts('psql -c "select 1"'),
    });
    const [stateDir, HOME] = [scratch(), scratch()];
    const own = [stateDir, HOME, cwd, ...filesBelow(cwd).map((path) => join(cwd, path))];
    if (user.uid) for (const path of own) chownSync(path, user.uid, user.gid);
    return withRecord(await cli(['run', '--json', ...args], { cwd, stateDir, env: { HOME }, ...user }));
  };

  test('serves where nothing may be fetched', async () => {
    expect((await run(5432)).scenario).toMatchObject({ verdict: 'passed', services: [{ source: 'runner' }] });
  });

  test('without a sandbox, is refused a port that is taken, and ends with the run on a free one', async () => {
    const server = await listenOnLoopback(createServer());
    const taken = await run(server.port, '--isolation', 'observed').finally(server.close);
    expect(taken.step('service')).toMatchObject({
      code: 'service-port-taken',
      help: expect.stringContaining('`port`'),
    });
    expect((await run(server.port, '--isolation', 'observed')).scenario.verdict).toBe('passed');
    expect(processesWith(`-p ${server.port}`)).toEqual([]);
  });

  test('without a sandbox, leaves no System V segment, of which a machine has few', async () => {
    const { port, close } = await listenOnLoopback(createServer());
    await close();
    const { scenario, runDir } = await run(port, '--isolation', 'observed');
    const [, pid] = /\[(\d+)\] LOG: +starting/.exec(readFileSync(join(runDir, scenario.services[0].log), 'utf8'));
    const segments = readFileSync('/proc/sysvipc/shm', 'utf8').split('\n');
    const creators = segments.map((row) => row.trim().split(/ +/)[4]);
    expect([scenario.verdict, creators]).toEqual(['passed', expect.not.arrayContaining([pid])]);
  });
});
