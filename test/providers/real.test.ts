import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { cli, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { startUpstream } from '../support/upstream.ts';

const KEY = 'the-real/key+0123456789';
const API = 'https://api.anthropic.com';
let upstream;
let received = [];

async function host(request, response) {
  const { url, headers } = request;
  received.push({ url, headers, body: await text(request) });
  const key = headers['x-api-key'];
  if (url === '/moved') response.writeHead(302, { location: 'https://elsewhere.test/' }).end();
  else if (url === '/gzip') response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(key));
  else if (url === '/echo')
    response.writeHead(200, { 'x-echo': key }).end(`${key} ${btoa(key)} ${encodeURIComponent(key)}`);
  else if (headers.host === 'api.openai.com') response.writeHead(401).end('Incorrect API key');
  else response.end('{}');
}

beforeAll(async () => {
  const hosts = ['api.anthropic.com', 'api.openai.com', 'api.mailgun.net', 'api.acme.test', 'elsewhere.test'];
  upstream = await startUpstream(Object.fromEntries(hosts.map((name) => [`${name}:443`, host])));
});
beforeEach(() => {
  received = [];
  upstream.seen.length = 0;
});
afterAll(() => upstream.close());

const real = (rest = {}) => ({ mode: 'real', secret: 'KEY', ...rest });
const run = (scenario, args = []) =>
  runScenario(scenario, { env: { ...upstream.env, KEY }, args: ['--secret', 'KEY', ...args] });
const check = (command, providers = { anthropic: real() }) => ({
  allow: ['provider-check'],
  steps: [{ action: 'provider-check', run: command }],
  providers,
});

test('providers are blocked by default, whatever network.hosts lists', async () => {
  const hosts = ['api.openai.com', 'api.anthropic.com', 'api.acme.test'];
  const { scenario } = await run(
    script(hosts.map((name) => `curl -s https://${name} || true`).join('\n'), {
      network: { hosts: { script: ['api.openai.com', '*.anthropic.com', '*.acme.test'] } },
      providers: { acme: { hosts: 'api.acme.test' } },
    }),
  );
  expect(scenario.network.connections).toMatchObject(
    ['openai', 'anthropic', 'acme'].map((group) => ({
      group,
      decision: 'denied',
      help: `providers: { ${group}: ${group === 'acme' ? '{ mode: fake, hosts: [api.acme.test] }' : 'fake'} }`,
    })),
  );
  expect(upstream.seen).toEqual([]);
});

test("a provider's own backoff applies to its denials", async () => {
  const providers = { openai: { 'denial-backoff': { 'fail-fast-threshold': 1 } } };
  const result = await run(script('curl -s https://api.openai.com || sleep 60', { providers }));
  expect(result.step('script')).toMatchObject({ failFastTriggered: true, failFastTarget: 'api.openai.com:443' });
});

test.each(['enforced', 'observed'])('the detected check sends each key in its own header (%s)', async (isolation) => {
  const acme = real({ hosts: 'api.acme.test', header: 'Authorization: Token {key}', check: '/me?full=1' });
  const providers = { anthropic: real(), mailgun: real(), acme };
  const { code, scenario } = await run({ allow: ['provider-check'], providers }, ['--isolation', isolation]);
  expect(code).toBe(0);
  expect(received).toMatchObject([
    { url: '/v1/models', headers: { 'x-api-key': KEY, 'anthropic-version': '2023-06-01' } },
    { url: '/v4/domains', headers: { authorization: `Basic ${btoa(`api:${KEY}`)}` } },
    { url: '/me?full=1', headers: { authorization: `Token ${KEY}` } },
  ]);
  expect(scenario.providers[2].requests).toEqual([{ step: 'provider-check', method: 'GET', path: '/me', status: 200 }]);
  expect(scenario.network.hostGroups).toEqual(['anthropic', 'mailgun', 'acme']);
});

test('the check fails on a refused key, and on a host that is out of reach', async () => {
  const result = await run(check(undefined, { openai: real(), groq: real() }));
  expect(result.scenario.verdict).toBe('failed');
  expect(result.log('provider-check')).toContain(
    'GET https://api.openai.com/v1/models answered 401: Incorrect API key',
  );
  expect(result.log('provider-check')).toContain('GET https://api.groq.com/openai/v1/models failed');
  expect(result.scenario.providers[1].requests[0].status).toBeNull();
  expect(result.scenario.network.connections[1].reason).toContain('could not be reached');
});

test('the step never holds the key', async () => {
  const result = await run(
    check(`env >seen; curl -si ${API}/echo >>seen; curl -si ${API}/gzip >>seen
      curl -s -d "$ANTHROPIC_API_KEY" "${API}/$ANTHROPIC_API_KEY?key=$ANTHROPIC_API_KEY&a=1"
      curl -sL ${API}/moved || true`),
    ['--keep'],
  );
  const files = (root) => readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const read = (entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8');
  const seen = read(files(result.scenario.kept).find(({ name }) => name === 'seen'));
  expect(seen).toMatch(/x-echo: \*\*\*.*\*\*\* \*\*\* \*\*\*.*compressed answer/s);
  expect(files(result.stateDir).filter((entry) => read(entry).includes(KEY))).toEqual([]);
  const standIn = 'sk-ant-firstrun-stand-in';
  expect(received[2]).toMatchObject({ url: `/${standIn}?a=1`, body: standIn, headers: { 'x-api-key': KEY } });
  expect(upstream.seen.map(({ target }) => target)).toEqual(Array(4).fill('api.anthropic.com:443'));
});

test('other steps, plain HTTP and another Host do not get through', async () => {
  const steps = [
    { action: 'test', run: `test -z "$ANTHROPIC_API_KEY"; ! curl -s ${API}` },
    {
      action: 'provider-check',
      run: `! curl -s http://api.anthropic.com && ! curl -s -H 'Host: elsewhere.test' ${API}`,
    },
  ];
  const { code, scenario } = await run({ allow: ['test', 'provider-check'], steps, providers: { anthropic: real() } });
  expect(code).toBe(0);
  expect(scenario.network.connections.map(({ decision }) => decision)).toEqual(Array(3).fill('denied'));
  expect(scenario.network.connections[0].reason).toContain('only provider-check steps');
  expect(upstream.seen).toEqual([]);
});

test('requests are capped, also when they come at once', async () => {
  const providers = { anthropic: real({ 'max-requests': 2 }) };
  const { scenario } = await run(check(`curl -sZ --parallel-immediate ${API}/a ${API}/b ${API}/c`, providers));
  expect(received).toHaveLength(2);
  expect(scenario.providers[0].refused).toBe(1);
  expect(scenario.providers[0].requests.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 200, 403]);
});

test.each([
  ['real', real(), 0],
  ['fake', 'fake', 1],
])('a crash after a call to a %s provider', async (_, anthropic, retries) => {
  const { scenario } = await run(check(`curl -s ${API}/v1/models; kill -KILL $$`, { anthropic }));
  expect(scenario).toMatchObject({ verdict: 'crashed', retries });
  expect(received).toHaveLength(1 - retries);
});

test.each([
  ['no allow', { ...check(), allow: ['test'] }, '"provider-check" is not allowed'],
  ['no provider', check(undefined, { openai: 'block' }), 'no provider is fake or real'],
  ['no known call', check(undefined, { perplexity: real() }), 'no read-only call is known for perplexity'],
])('with %s the check is blocked', async (_, scenario, reason) => {
  const result = await run(scenario);
  expect(result.step('provider-check')).toMatchObject({ status: 'blocked', reason: expect.stringContaining(reason) });
  expect(upstream.seen).toEqual([]);
});

test('a secret that the caller did not give is refused', async () => {
  const result = await cli(['run'], { cwd: scenarioRepo(check()), env: { ...upstream.env, KEY } });
  expect(result.code).toBe(2);
  expect(result.stderr).toContain('--secret KEY');
  expect(readdirSync(result.stateDir)).toEqual([]);
});
