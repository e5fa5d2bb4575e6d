import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { excerptOf } from '../../src/evidence/excerpt.ts';
import { PlainTextStream, plainText } from '../../src/evidence/plain-text.ts';

const piece = fc.constantFrom(
  '\x1b[31m',
  '\x1b]0;title\x07',
  '\x1b]8;;x\x1b\\',
  '\x1b',
  '\r',
  '\n',
  '\r\n',
  '\x07',
  '\u009b',
  '\u202e',
  'é',
  '😀',
  'a',
  '[',
  ' ',
);

test('output is the same plain text however it is split', () => {
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), fc.integer({ min: 1, max: 7 }), (pieces, size) => {
      const bytes = Buffer.from(pieces.join(''));
      const stream = new PlainTextStream();
      let text = '';
      for (let at = 0; at < bytes.length; at += size) text += stream.push(bytes.subarray(at, at + size));
      text += stream.end();
      expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(text.replace(/\n+/g, '\n')).toBe(plainText(pieces.join('')).replace(/\n+/g, '\n'));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('an excerpt has the first error as well as the end', () => {
  const lines = [
    '✓ throws an error',
    'TypeError: x is undefined',
    ...Array.from({ length: 50 }, (_, n) => `line ${'x'.repeat(n)}`),
  ];
  const excerpt = excerptOf(lines.join('\n'));
  expect(excerpt.slice(0, 2)).toEqual(['TypeError: x is undefined', '…']);
  expect(excerpt.at(-1)).toBe(lines.at(-1));
});

test.each([
  ['curl', (n) => `${'#'.repeat(n + 5).padEnd(70)} ${n}.0%`, false],
  ['pip', (n) => `   ${'━'.repeat(40)} ${n}.1/60.0 MB 3.${n} MB/s eta 0:00:0${n % 9}`, false],
  ['a spinner', (n) => `${'⠋⠙⠹'[n % 3]} Preparing packages... (${n}/60)`, false],
  ['pnpm', (n) => `Progress: resolved ${n * 7}, reused 0, downloaded ${n}, added ${n}`, true],
  ['git', (n) => `Receiving objects: ${n}% (${n * 9}/900), ${n} ${n < 30 ? 'KiB' : 'MiB'} | 2 MiB/s`, true],
  ['a retry', (n) => `12:00:${n} request 9f8e7d${n}c failed after ${n}ms, and is tried again`, true],
])('the progress of %s does not crowd out the failure', (_, line, keepsLast) => {
  const progress = Array.from({ length: 60 }, (__, n) => line(n));
  expect(excerptOf(['$ setup', 'no space', ...progress, 'gave up'].join('\n'))).toEqual([
    '$ setup',
    'no space',
    ...(keepsLast ? progress.slice(-1) : []),
    'gave up',
  ]);
});

test('a message is kept once wherever it repeats, and code and a pair of values stay whole', () => {
  const [waiting, refused] = ['Waiting for the database to start', 'Error: the connection was refused'];
  const kept = ['  }', 'a', '  }', 'b', '  }', 'the number of open orders: 1', 'the number of open orders: 2'];
  expect(excerptOf([waiting, refused, waiting, refused, ...kept].join('\n'))).toEqual([waiting, refused, ...kept]);
});
