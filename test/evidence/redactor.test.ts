import { execSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RedactingStream, Redactor } from '../../src/evidence/redactor.ts';
import { cutAtSpace } from '../../src/text/cut.ts';
import { runScenario, script } from '../support/cli.ts';

const seeded = { seed: 4, numRuns: 300 };
const base64 = (text) => Buffer.from(text).toString('base64');
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

function stream(redactor, text, pieces) {
  const redacting = new RedactingStream(redactor);
  let result = '';
  for (let at = 0, turn = 0; at < text.length; at += pieces[turn++ % pieces.length]) {
    result += redacting.push(text.slice(at, at + pieces[turn % pieces.length]));
  }
  return result + redacting.end();
}

const encodings = {
  plain: (secret) => secret,
  url: encodeURIComponent,
  json: (secret) => JSON.stringify(secret).slice(1, -1),
  base64,
  base64url: (secret) => Buffer.from(secret).toString('base64url'),
  basic1: (secret) => base64(`:${secret}\n`),
  basic2: (secret) => base64(`u:${secret}`),
  wrapped: (secret) => base64(`${secret}\n`).replace(/.{76}/g, '$&\n'),
};

/** Whether any ten characters in a row survived. */
const leaks = (encoded, output) =>
  [...Array(encoded.length - 9).keys()].some((at) => output.includes(encoded.slice(at, at + 10)));

test('a secret is masked in every encoding, however the writes split it', () => {
  const secret = fc.string({ minLength: 12, maxLength: 150, size: 'max' }).map((text) => `k${text}z`);
  fc.assert(
    fc.property(secret, fc.constantFrom(...Object.values(encodings)), sizes, (value, encode, pieces) => {
      const redactor = new Redactor();
      redactor.add(value);
      const output = stream(redactor, `«before» ${encode(value)} «after»`, pieces);
      expect(leaks(encode(value), output)).toBe(false);
      expect(output).toMatch(/^«before» [^]*\*\*\*[^]* «after»$/);
    }),
    seeded,
  );
});

test('text without a secret comes through whole', () => {
  const redactor = new Redactor();
  redactor.add('a secret\nof two lines');
  const words = fc.array(
    fc.constantFrom(
      'a',
      ' ',
      'secre',
      '\n',
      'of two',
      'task-runner-for-the-whole-2',
      '-----BEGIN ',
      'é',
      base64('x'.repeat(57)),
    ),
  );
  fc.assert(
    fc.property(words, sizes, (parts, pieces) => expect(stream(redactor, parts.join(''), pieces)).toBe(parts.join(''))),
    seeded,
  );
});

test('a whole line is not held back', () => {
  const redactor = new Redactor();
  redactor.add('decoy-value');
  expect(new RedactingStream(redactor).push('access denied\n')).toBe('access denied\n');
});

test('secrets that overlap, and one of any length, are masked whole', () => {
  const redactor = new Redactor();
  const long = Array.from({ length: 20_000 }, (_, n) => n).join('-');
  for (const secret of ['abcd-1234', '1234-wxyz', long]) redactor.add(secret);
  expect(redactor.redact(`<abcd-1234-wxyz> <${long}>`)).toBe('<***> <***>');
});

// Put together here, so that no scanner takes this file for a leak.
const body = (length) => 'A1b2C3d4E5f6G7h8I9j0'.repeat(9).slice(0, length);
const keys = [
  ['ghp', '_', body(36)],
  ['github', '_pat_', body(82)],
  ['sk', '-proj-', body(120)],
  ['sk', '-ant-api03-', body(90)],
  ['sk', '_live_', body(24)],
  ['AK', 'IA', body(16).toUpperCase()],
  ['AI', 'za', body(35)],
  ['npm', '_', body(36)],
  ['xoxb', '-', body(40)],
  ['eyJ', `${body(20)}.eyJ`, `${body(40)}.${body(43)}`],
].map((parts) => parts.join(''));

test('well-known key shapes are masked though nobody declared them', () => {
  const inUrl = (key) => `q${encodeURIComponent(`=${key}&`)}`;
  fc.assert(
    fc.property(
      fc.constantFrom(...keys),
      fc.constantFrom(inUrl, ...Object.values(encodings)),
      sizes,
      (key, encode, pieces) => {
        const output = stream(new Redactor(), `first\n${encode(key)}\nlast line`, pieces);
        expect(leaks(encode(key), output)).toBe(false);
        expect(output).toMatch(/^first\n[^]*line$/);
      },
    ),
    seeded,
  );
});

test.each([
  ['on one line', (text) => text],
  ['wrapped', (text) => text.replace(/.{76}/g, '$&\n')],
])('a key is masked wherever it lies in long base64, %s', (_, wrap) => {
  const writes = fc.array(fc.integer({ min: 500, max: 20_000 }), { minLength: 1 });
  fc.assert(
    fc.property(fc.constantFrom(...keys), fc.integer({ min: 0, max: 3000 }), writes, (key, groups, pieces) => {
      const output = stream(new Redactor(), wrap(base64(`${'...'.repeat(groups)}${key}${'.'.repeat(5000)}`)), pieces);
      expect(leaks(base64(key), output.replaceAll('\n', ''))).toBe(false);
    }),
    seeded,
  );
});

test('private keys and passwords in URLs are masked, and variable names are not', () => {
  const pem = `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${body(64)}\n${body(30)}==\n-----END`;
  expect(stream(new Redactor(), `${pem} postgres://me:hunter2@db _authToken=abc _authToken=\${NPM_TOKEN}`, [3])).toBe(
    '***-----END postgres://me:***@db _authToken=*** _authToken=${NPM_TOKEN}',
  );
});

test("a caller's secret reaches the step that names it, and no evidence or output", async () => {
  const secret = `decoy/${body(70)}+&`;
  const run = `test \${#KEY} = ${secret.length}; printf %s "\${KEY:0:9}"; sleep 0.1; echo "\${KEY:9}"; echo "$KEY" | base64
    curl -s "https://files.example/?k=$KEY" || true; test -z "\${OTHER:-}"; exit 3`;
  const env = { MY_SECRET: secret, OTHER: 'not named' };
  const result = await runScenario(script(run, { secrets: { KEY: 'MY_SECRET' } }), {
    env,
    args: ['--secret', 'MY_SECRET', '--secret', 'OTHER', '--verbose'],
  });
  expect(result.step('script').exitCode).toBe(3);
  expect(result.scenario.network.connections[0].origin).toEqual({
    process: 'curl',
    command: 'curl -s https://files.example/?k=***',
  });
  const all =
    execSync('find . -type f -exec cat {} +', { cwd: result.stateDir }).toString() + result.stdout + result.stderr;
  expect([leaks(secret, all), leaks(base64(secret), all)]).toEqual([false, false]);
});

test('a scenario cannot name a secret that the caller did not give', async () => {
  const result = await runScenario(script('true', { secrets: { KEY: 'MY_SECRET' } }), { env: { MY_SECRET: 'decoy' } });
  expect(result.code).toBe(2);
  expect(result.stderr).toContain('--secret MY_SECRET');
});

test('a text that was clean is masked once it is known as a secret', () => {
  const redactor = new Redactor();
  expect(redactor.clean('use late-secret-value')).toBe('use late-secret-value');
  redactor.add('late-secret-value');
  expect(redactor.clean('use late-secret-value')).toBe('use ***');
});

test('a command that is cut within a secret of several words shows none of them', () => {
  const secret = 'apple banana cherry damson';
  const redactor = new Redactor();
  redactor.add(secret);
  const command = `deploy --phrase ${secret} --now`;
  const shown = Array.from({ length: 26 }, (_, more) => redactor.clean(cutAtSpace(command, 16 + more)));
  expect([...new Set(shown)]).toEqual(['deploy --phrase …', 'deploy --phrase ***…']);
  expect(redactor.clean('apple pie … apple…')).toBe('apple pie … apple…');
});
