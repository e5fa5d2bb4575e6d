import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { runScenario } from '../support/cli.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { startUpstream } from '../support/upstream.ts';

let upstream;
beforeAll(async () => {
  const echo = (request, response) => response.end(`served ${request.headers.host}${request.url}\n`);
  const targets = [
    'files.example:443',
    'files.example:80',
    'files.example:8080',
    'a.cdn.example:443',
    'other.example:443',
  ];
  upstream = await startUpstream(Object.fromEntries([...targets, 'other.example:80'].map((target) => [target, echo])));
});
afterAll(() => upstream.close());

const get = (url) =>
  `node -e "fetch('${url}').then((r) => r.text()).then(console.log, () => console.log('no ${url}'))"`;
const summary = ({ scenario }) =>
  scenario.network.connections.map(({ step, host, port, decision }) => `${step} ${host}:${port} ${decision}`);

function install(run, network, { env = {}, files = {} } = {}) {
  upstream.seen.length = 0;
  const steps = [{ action: 'install', run }];
  return runScenario({ allow: ['install'], steps, network }, { env: { ...upstream.env, ...env }, files });
}

test('listed hosts are served to clients that have no proxy variables, and recorded', async () => {
  const urls = [
    'https://files.example/a',
    'http://files.example/b',
    'http://files.example:8080/c',
    'https://a.cdn.example/d',
  ];
  const hosts = { install: ['files.example', 'files.example:8080', '*.cdn.example'] };
  const result = await install(['if env | grep -i proxy=; then exit 9; fi', ...urls.map(get)].join('\n'), { hosts });
  for (const url of urls) expect(result.log('install')).toContain(`served ${url.split('//')[1]}`);
  expect(summary(result)).toEqual([
    'install files.example:443 allowed',
    'install files.example:80 allowed',
    'install files.example:8080 allowed',
    'install a.cdn.example:443 allowed',
  ]);
  for (const connection of result.scenario.network.connections) {
    expect(connection.count).toBe(1);
    expect(Math.min(connection.bytesSent, connection.bytesReceived)).toBeGreaterThan(50);
  }
  expect(result.scenario).toMatchObject({ dependencyNetwork: true, installScripts: 'may-have-run' });
});

test('other hosts are denied with the line that would allow them, and `deny` wins', async () => {
  const run = ['https://other.example/', 'http://other.example/', 'https://a.cdn.example/'].map(get).join('\n');
  const result = await install(run, { hosts: { install: ['*.cdn.example'] }, deny: ['a.cdn.example'] });
  expect(result.log('install')).not.toContain('served');
  expect(upstream.seen).toEqual([]);
  expect(result.scenario.network.connections).toMatchObject([
    {
      host: 'other.example',
      port: 443,
      decision: 'denied',
      help: 'network: { hosts: { install: [other.example] } }',
      grant: { action: 'install', host: 'other.example' },
    },
    { host: 'other.example', port: 80, decision: 'denied' },
    { host: 'a.cdn.example', decision: 'denied', reason: 'network.deny lists it' },
  ]);
  expect(result.scenario.dependencyNetwork).toBe(false);
  expect(result.stderr).toMatch(/denied other.example:443|other.example:443 and was denied/);
});

test("network follows the label: only install reaches the runner's registry and its own hosts", async () => {
  const registry = await listenOnLoopback(createServer((_, response) => response.end('served registry')));
  const run = `${get(registry.url)}; ${get('https://files.example/')}`;
  const scenario = {
    allow: ['install', 'test'],
    steps: ['install', 'test'].map((action) => ({ action, run })),
    network: { hosts: { install: ['files.example'] } },
  };
  const env = { ...upstream.env, npm_config_registry: registry.url };
  const result = await runScenario(scenario, { env, files: { 'package.json': {} } }).finally(registry.close);
  expect(summary(result)).toEqual([
    `install localhost:${registry.port} allowed`,
    'install files.example:443 allowed',
    `test localhost:${registry.port} denied`,
    'test files.example:443 denied',
  ]);
  expect(result.scenario.network.hostGroups).toEqual(['npm']);
  expect(result.log('test')).not.toContain('served');
});

test('an allowed host is no door to another name on the same server', async () => {
  const files = {
    'swap.js': `const { connect } = require('net');
      require('tls').connect({ host: 'files.example', port: 443, servername: 'other.example' }).on('error', () => {});
      const ask = (port, ...hosts) => {
        const socket = connect(port, 'files.example').on('error', () => {});
        const next = () => hosts.length && socket.write('GET / HTTP/1.1\\r\\nHost: ' + hosts.shift() + '\\r\\n\\r\\n');
        socket.on('data', (data) => { console.log(String(data)); next(); });
        next();
      };
      ask(80, 'files.example', 'other.example');
      ask(8080, 'other.example');`,
  };
  const result = await install(
    'node swap.js',
    { hosts: { install: ['files.example', 'files.example:8080'] } },
    { files },
  );
  expect(result.log('install')).not.toContain('served other.example');
  const denied = result.scenario.network.connections.filter(({ decision }) => decision === 'denied');
  expect(Object.fromEntries(denied.map(({ port, reason }) => [port, reason]))).toEqual({
    443: 'the TLS server name was other.example',
    80: 'the Host header was other.example',
    8080: 'the Host header was other.example',
  });
});

test("the proxy's password goes to the proxy, and a host that it cannot reach is named", async () => {
  const proxy = upstream.url.replace('//', '//user:p%40ss-word@');
  const run = `env; ${get('https://files.example/')}; ${get('https://down.example/')}`;
  const result = await install(
    run,
    { hosts: { install: ['files.example', 'down.example'] } },
    { env: { HTTPS_PROXY: proxy } },
  );
  expect(upstream.seen[0].authorization).toBe(`Basic ${btoa('user:p@ss-word')}`);
  expect(result.log('install') + result.stdout).not.toContain('ss-word');
  expect(result.scenario.network.connections[1]).toMatchObject({
    host: 'down.example',
    reason: expect.stringContaining('502'),
  });
});

test('a name that was resolved for a closed port is listed', async () => {
  const result = await install('node -e "net.connect(5432, \'db.example\')"', {});
  expect(result.scenario.network.lookups).toEqual([{ step: 'install', host: 'db.example' }]);
  expect(result.stderr).toContain('looked up db.example');
});

test('a connection made as a step ends is still its own', async () => {
  const steps = [
    { action: 'build', run: 'for n in 1 2 3; do exec {fd}<>/dev/tcp/h$n.cdn.example/443; done' },
    { action: 'install', run: 'true' },
  ];
  const scenario = { allow: ['build', 'install'], steps, network: { hosts: { install: ['*.cdn.example'] } } };
  const result = await runScenario(scenario, { env: upstream.env });
  expect(summary(result)).toEqual([1, 2, 3].map((n) => `build h${n}.cdn.example:443 denied`));
});

test('a port that the gate holds, and a variable that is not expanded, are named when a step fails', async () => {
  const steps = [{ action: 'test', run: 'node -e "net.createServer().listen(8080)"' }];
  const scenario = {
    allow: ['test'],
    steps,
    env: { FLAGS: '$FLAGS -x' },
    network: { hosts: { test: 'files.example:8080' } },
  };
  expect((await runScenario(scenario)).scenario.notices.map(({ code }) => code)).toEqual([
    'gate-port',
    'env-literal',
    'undeclared-tools',
  ]);
});
