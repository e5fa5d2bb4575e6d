import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'dotenv';
import fc from 'fast-check';
import { fillTemplate } from '../../src/envfile/fill.ts';
import { scratch } from '../support/scratch.ts';

const fill = (template, values = {}) => fillTemplate(template, values, new Map());

test('lines that need no filling are copied', () => {
  const text = `# A=\nCOLOR=#00ff00\nPASS='ab$cd'\nPEM="a\nINNER=\nb"\nFROM=Me <me@example.com>\nURL=\${HOST}/x\nodd line`;
  expect(fill(text, { INNER: 'x', A: 'x' })).toEqual({ text, filled: [], generated: [], missing: [] });
});

test('only the value changes', () => {
  const { text, filled } = fill('export A=old # why\r\nB= # b\r\nC="x\r\ny"#c\r\nA=again\r\nD=', {
    A: '1',
    B: 'a b',
    C: '3',
    D: '4',
  });
  expect(text).toBe("export A=1 # why\r\nB='a b' # b\r\nC=3 #c\r\nA=1\r\nD=4");
  expect(filled).toEqual(['A', 'B', 'C', 'D']);
});

test.each([
  '',
  '""',
  ' # later',
  '<YOUR_APP_ID>',
  '***',
  'sk-...',
  'sk_test_xxx',
  'your-key-here',
  'changeme',
  'pg://u:<password>@h',
])('KEY=%s still needs a value', (value) => {
  expect(fill(`KEY=${value}\n`)).toMatchObject({ text: `KEY=${value}\n`, missing: ['KEY'] });
});

test.each(['SESSION_SECRET', 'JWT_SECRET', 'NEXTAUTH_SECRET', 'AUTH_SECRET', 'SECRET_KEY_BASE', 'ENCRYPTION_KEY'])(
  '%s is generated, unless it has a value',
  (key) => {
    const { text, generated } = fill(`${key}=changeme`);
    expect(generated).toEqual([key]);
    expect(parse(text)[key]).toMatch(/^[0-9a-f]{64}$/);
    expect(fill(`${key}=`).text).not.toBe(text);
    expect(fill(`${key}=dev`).text).toBe(`${key}=dev`);
    expect(fill(`${key}=`, { [key]: 'mine' }).text).toBe(`${key}=mine`);
  },
);

test.each([
  'STRIPE_SECRET_KEY=',
  'GITHUB_CLIENT_SECRET=',
  'AUTH_GITHUB_SECRET=',
  'STRIPE_WEBHOOK_SECRET=',
  'SUPABASE_JWT_SECRET=',
  'AWS_SECRET_ACCESS_KEY=',
  'CLERK_SECRET_KEY=',
  'PUSHER_APP_KEY=',
  'ACCESS_KEY=\nSECRET_KEY=',
  'APP_ID=\nAPP_KEY=\nAPP_SECRET=',
  'CONSUMER_KEY=\nACCESS_TOKEN_SECRET=',
  'ANON_KEY=\nJWT_SECRET=',
])('%j is never invented', (text) => {
  expect(fill(text)).toEqual({ text, filled: [], generated: [], missing: Object.keys(parse(text)) });
});

test.each([
  ['APP_KEY=', /^APP_KEY=base64:[\w+/]{43}=$/],
  ['# openssl rand -base64 24\nENCRYPTION_KEY=', /KEY=[\w+/]{32}$/],
  ['ENCRYPTION_KEY= # exactly 32 characters', /KEY=[0-9a-f]{32} #/],
])('%j gets its format', (template, format) => {
  expect(fill(template).text).toMatch(format);
});

test('dotenv and node --env-file read values back', () => {
  const samples = ['', ' a ', '#fff', 'a$b', "it's", 'say "x"', `'"`, 'a\nb', 'a\\nb', 'C:\\dir\\', '{"a":1}', 'é=✓'];
  const values = Object.fromEntries(samples.map((value, index) => [`V${index}`, value]));
  const { text } = fill(samples.map((_, index) => `V${index}=x # note\n`).join(''), values);
  expect(parse(text)).toEqual(values);
  const args = [`--env-file=${join(scratch({ '.env': text }), '.env')}`, '-p', 'JSON.stringify(process.env)'];
  expect(JSON.parse(execFileSync(process.execPath, args, { env: {}, encoding: 'utf8' }))).toMatchObject(values);
});

test('any value reads back, or is left out and reported', () => {
  const value = fc.string({ unit: fc.constantFrom(...'an \n\r\\\'"`#$='.split('')), maxLength: 6 });
  const property = fc.property(value, value, (A, B) => {
    const { text, missing } = fill('A=\nB=\nC=c\n', { A, B });
    expect(parse(text)).toEqual({ A: missing.includes('A') ? '' : A, B: missing.includes('B') ? '' : B, C: 'c' });
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
