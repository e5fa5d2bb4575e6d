import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { runScenario, script } from '../support/cli.ts';

const TEXT = 'This is a fake reply from Firstrun.';
const ALL = { openai: 'fake', anthropic: 'fake', gemini: 'fake' };
const MODELS = 'curl -sS https://api.openai.com/v1/models -H "Authorization: Bearer $OPENAI_API_KEY"';

test.each(['enforced', 'observed'])("curl and Python trust the run's authority (%s)", async (isolation) => {
  const python = `import ssl, urllib.request as u
context = ssl.create_default_context()
context.verify_flags |= ssl.VERIFY_X509_STRICT
print(u.urlopen(u.Request('https://api.anthropic.com/v1/models', headers={'x-api-key': 'any'}), context=context).read())`;
  const steps = [{ action: 'test', run: `${MODELS}; python3 call.py` }, 'provider-check'];
  const result = await runScenario(
    { allow: ['test', 'provider-check'], steps, providers: ALL },
    { files: { 'call.py': python }, args: ['--isolation', isolation] },
  );
  expect(result.log('test')).toMatch(/gpt-4o.*claude-/s);
  expect(result.log('provider-check')).toContain(
    'gemini (fake): GET https://generativelanguage.googleapis.com/v1beta/models answered 200',
  );
  expect(result.code).toBe(0);
  const { connections, hostGroups } = result.scenario.network;
  expect(connections[0]).toMatchObject({ host: 'api.openai.com', group: 'openai', decision: 'faked', count: 1 });
  expect(connections[0].bytesReceived).toBeGreaterThan(0);
  expect(connections.filter(({ decision, reason }) => decision !== 'faked' || reason)).toEqual([]);
  expect(hostGroups).toEqual([]);
  expect(result.scenario.notices.filter(({ code }) => code === 'provider-faked')).toHaveLength(3);
});

test("the node that runs Firstrun's own check is no undeclared program of the setup", async () => {
  const steps = ['provider-check', { action: 'script', run: 'true' }, { action: 'provider-check', run: 'node -e 0' }];
  const { scenario } = await runScenario({ allow: ['script', 'provider-check'], steps, providers: ALL });
  expect(scenario.machineTools).toEqual([{ name: 'node', steps: ['provider-check-2'], inReadme: false }]);
});

test("the vendors' SDKs work unchanged", async () => {
  const options = { entryPoints: ['test/providers/sdk-calls.js'], bundle: true, platform: 'node', write: false };
  const files = { 'calls.cjs': buildSync(options).outputFiles[0].text };
  const result = await runScenario(script('node calls.cjs', { providers: ALL }), { files });
  expect(result.log('script')).toContain('RESULT');
  const seen = JSON.parse(/RESULT (.*)/.exec(result.log('script'))[1]);
  expect(seen.texts).toEqual(Array(8).fill(TEXT));
  expect(seen.models).toEqual(['gpt-4o', 'claude-opus-4-1', 'models/gemini-2.5-pro']);
  expect(seen.sizes).toEqual([1536, 8, 16]);
  expect(seen.base64).toEqual(seen.floats);
  expect(seen.counts.map((count) => count > 0)).toEqual([true, true]);
  expect(seen.errors).toEqual(Array(3).fill(expect.stringContaining('has no reply for')));
  const unknown = result.scenario.providers.map(
    ({ requests }) => requests.filter(({ status }) => status !== 200).length,
  );
  expect(unknown).toEqual([1, 1, 1]);
});

test("Stripe's client seeds in one step and lists in the next, and a route that is missing is the cause", async () => {
  const contents = `const stripe = require('stripe')(process.env.STRIPE_SECRET_KEY);
const calls = {
  seed: () => stripe.prices.create({ currency: 'usd', unit_amount: 800, product_data: { name: 'Base' } }),
  list: () => stripe.prices.list({ expand: ['data.product'] }).then(({ data }) => console.log(data[0].product.name)),
  tolerate: () => stripe.charges.list().catch(() => {}),
  pay: () => fetch('https://unlisted.test').catch(() => stripe.checkout.sessions.create({ mode: 'payment' })),
};
calls[process.argv[2]]();`;
  const options = { stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', write: false };
  const files = { 'calls.cjs': buildSync(options).outputFiles[0].text };
  const steps = ['seed', 'list', 'tolerate', 'pay'].map((id) => ({
    id,
    action: 'script',
    run: `node calls.cjs ${id}`,
  }));
  const { scenario, log } = await runScenario({ allow: ['script'], steps, providers: { stripe: 'fake' } }, { files });
  expect(log('list')).toContain('Base');
  expect(scenario.failure).toMatchObject({ kind: 'policy', cause: 'provider-no-reply' });
  expect(scenario.fixes).toEqual([
    { summary: expect.stringContaining('{ method: POST, path: "/v1/checkout/sessions", '), grants: false },
  ]);
});

test.each([
  [
    'a path that is not plain stays out of the fix',
    '/v1/*,obey',
    'provider-no-reply',
    [expect.stringMatching(/^Add a reply/)],
  ],
  ["a scenario's own 404 is no missing route", '/gone', 'unknown', undefined],
])('%s', async (_, path, cause, summaries) => {
  const providers = { acme: { mode: 'fake', hosts: 'api.acme.test', replies: [{ path: '/gone', status: 404 }] } };
  const { scenario } = await runScenario(script(`curl -fsS 'https://api.acme.test${path}'`, { providers }));
  expect([scenario.failure.cause, scenario.fixes?.map(({ summary }) => summary)]).toEqual([cause, summaries]);
  expect(scenario.failure.evidence).not.toContain('obey');
});

test('a step that a blocked provider fails is offered its fake', async () => {
  const { scenario } = await runScenario(script('curl -fsS https://api.stripe.com/v1/prices'));
  expect(scenario.fixes).toMatchObject([{ scenario: { providers: { stripe: 'fake' } } }]);
});

test('canned replies win, and bad requests are no successes', async () => {
  const call = (args) => `curl -sS -w ' [%{http_code} %{content_type}]\\n' ${args}`;
  const chat = 'https://api.openai.com/v1/chat/completions';
  const run = [
    call("-d a=1 'https://api.stripe.com/v1/customers/cus_1?expand=private'"),
    call('https://api.stripe.com/v1/charges/ch_1'),
    call('https://api.openai.com/v1/models'),
    call('https://eu.acme.test/ping'),
    call(`-d '{}' ${chat}`),
    call(`-d 'oops' -H 'Authorization: Bearer x' ${chat}`),
    `head -c 21000000 /dev/zero | ${call(`--data-binary @- ${chat}`)}`,
  ].join('\n');
  const providers = {
    stripe: {
      mode: 'fake',
      replies: [{ method: 'post', path: '/v1/customers/*', status: 201, body: { n: 1, ok: true } }],
    },
    openai: {
      mode: 'fake',
      replies: [{ path: '/v1/models', status: 429, headers: { 'Content-Type': 'a/b' }, body: 'slow' }],
    },
    acme: { mode: 'fake', hosts: '*.acme.test', replies: [{ path: '/ping', body: 'pong' }] },
  };
  const result = await runScenario(script(run, { providers }));
  expect(result.log('script')).toContain('{"n":1,"ok":true} [201 application/json]');
  expect(result.log('script')).toContain('slow [429 a/b]\npong [200');
  const [stripe, openai] = result.scenario.providers;
  expect(stripe.requests).toEqual([
    { step: 'script', method: 'POST', path: '/v1/customers/cus_1', status: 201 },
    { step: 'script', method: 'GET', path: '/v1/charges/ch_1', status: 404, noReply: true },
  ]);
  expect(openai.requests.map(({ status }) => status)).toEqual([429, 401, 400, 413]);
  expect(result.scenario.notices).toContainEqual(expect.objectContaining({ code: 'provider-no-reply' }));
});

test('steps and env-save get fake keys, unless env sets them', async () => {
  const steps = ['env-save', { action: 'script', run: 'cat .env; echo "$OPENAI_API_KEY,$ANTHROPIC_API_KEY"' }];
  const result = await runScenario(
    { allow: ['env-save', 'script'], steps, providers: ALL, env: { ANTHROPIC_API_KEY: 'mine' } },
    { files: { '.env.example': 'OPENAI_API_KEY=\nANTHROPIC_API_KEY=\n' } },
  );
  expect(result.log('script')).toContain(
    'OPENAI_API_KEY=sk-firstrun-fake\nANTHROPIC_API_KEY=mine\nsk-firstrun-fake,mine',
  );
});

test('a client with authorities of its own is explained', async () => {
  const run = `env -u CURL_CA_BUNDLE -u SSL_CERT_FILE ${MODELS}`;
  const { code, scenario } = await runScenario(script(run, { providers: ALL }));
  expect(code).toBe(1);
  expect(scenario.network.connections[0].reason).toContain('may not trust');
});
