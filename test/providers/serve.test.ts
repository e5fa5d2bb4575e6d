import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { MAX_BODY_BYTES } from '../../src/providers/answer.ts';
import { defaultCheck } from '../../src/providers/check.ts';
import { realKeys } from '../../src/providers/keys.ts';
import { interceptionFor } from '../../src/providers/serve.ts';
import { loadScenarios } from '../../src/scenario/load.ts';

const load = (providers) =>
  loadScenarios({ file: 'f.json', text: JSON.stringify({ scenarios: { a: { providers } } }) }, { names: [] })[0];
const message = (body, rest) => Object.assign(Readable.from([Buffer.from(body)]), rest);

/** One provider as the gate serves it. With `forward`, which stands for its host, it is the real one. */
function serve(providers, forward) {
  const record = { requests: [], refused: 0, unlisted: 0 };
  const [provider] = load(providers).providers;
  const interception = interceptionFor({ provider, key: forward && 'sid:the-token', record, onUnknown() {} });
  const ask = async (url, body) => {
    const method = body === undefined ? 'GET' : 'POST';
    const request = message(JSON.stringify(body) ?? '', { method, url, headers: { authorization: 'Bearer any' } });
    const response = { setHeader() {}, end: (text) => (response.text = String(text)) };
    await interception.serve({ step: 'test', host: provider.hosts[0], request, response, forward });
    return { status: response.statusCode, text: response.text };
  };
  return { ask, record };
}

const [model, messages] = ['m', [{ role: 'user', content: 'hi' }]];
const GEMINI = '/v1beta/models/gemini-x';

test.each([
  ['openai', '/v1/chat/completions', { messages }, '`model` is missing'],
  ['openai', '/v1/chat/completions', { model, messages: [] }, '`messages` must be a list'],
  ['openai', '/v1/responses', 'text', 'no JSON object'],
  ['openai', '/v1/embeddings', { model, input: 'a', dimensions: 0 }, 'dimensions must be'],
  ['openai', '/v1/embeddings', { model, input: Array(5000).fill('a') }, 'too many embeddings'],
  ['anthropic', '/v1/messages', { model, messages }, '`max_tokens` is missing'],
  ['gemini', `${GEMINI}:generateContent`, {}, '`contents` is missing'],
  ['gemini', `${GEMINI}:embedContent`, {}, '`content` is missing'],
])('the fake %s refuses a bad request to %s (%#)', async (name, url, body, words) => {
  expect(await serve({ [name]: 'fake' }).ask(url, body)).toEqual({ status: 400, text: expect.stringContaining(words) });
});

test.each([
  ['openai', '/v1/models/any', undefined, { id: 'any' }],
  ['anthropic', '/v1/models/any', undefined, { id: 'any' }],
  ['gemini', GEMINI, undefined, { name: 'models/gemini-x' }],
  ['openai', '/v1/embeddings', { model, input: [1, 2, 3], dimensions: 2 }, { data: [{ index: 0 }] }],
  [
    'gemini',
    `${GEMINI}:embedContent`,
    { content: 'a', outputDimensionality: 1 },
    { embedding: { values: { length: 1 } } },
  ],
  [
    'openai',
    '/v1/chat/completions',
    { model, messages, response_format: { type: 'json_object' } },
    { choices: [{ message: { content: '{}' } }] },
  ],
  [
    'gemini',
    `${GEMINI}:streamGenerateContent`,
    { contents: 'a', generationConfig: { responseMimeType: 'application/json' } },
    [{ candidates: [{ content: { parts: [{ text: '{}' }] }, finishReason: 'STOP' }] }],
  ],
])('the fake %s answers %s', async (name, url, body, shape) => {
  expect(JSON.parse((await serve({ [name]: 'fake' }).ask(url, body)).text)).toMatchObject(shape);
});

test.each([
  ['/files/a_1_v2.json', 200],
  ['/files/a__v.json', 200],
  ['/files/a_1.json', 404],
  ['/files/b_1_v2.json', 404],
  ['/files/a_1/x_v2.json', 404],
])("a reply's stars stay within their segment: %s", async (url, status) => {
  const { ask } = serve({ stripe: { mode: 'fake', replies: [{ path: '/files/a_*_v*.json' }] } });
  expect((await ask(url)).status).toBe(status);
});

test('requests beyond the list are counted', async () => {
  const { ask, record } = serve({ stripe: 'fake' });
  for (let n = 0; n < 1002; n++) await ask('/');
  expect([record.requests.length, record.unlisted]).toEqual([1000, 2]);
});

test.each([
  ['a login or its token', `the-token ${btoa('sid:the-token')}`, 200, /^\*\*\* \*\*\*$/],
  ['an answer too large to search', Buffer.alloc(MAX_BODY_BYTES + 1, 'the-token'), 413, /too large/],
])('a real provider does not hand back %s', async (_, body, status, text) => {
  const { ask } = serve({ twilio: 'real' }, async () => message(body, { statusCode: 200, headers: {} }));
  expect(await ask('/')).toEqual({ status, text: expect.stringMatching(text) });
});

test('a key is trimmed, and one of several lines is refused', () => {
  const keysFor = (value) => realKeys(load({ openai: 'real' }), new Map([['OPENAI_API_KEY', value]]));
  expect(keysFor('key\r\n').get('openai')).toBe('key');
  expect(() => keysFor('one\ntwo')).toThrow('OPENAI_API_KEY cannot be a key for openai');
});

test('a provider with no exact host has no check', () => {
  expect(defaultCheck(load({ 'azure-openai': 'fake' }).providers).blocked.reason).toContain('only wildcards');
});
