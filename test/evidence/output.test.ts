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
  const lines = ['start', 'TypeError: x is undefined', ...Array.from({ length: 50 }, (_, n) => `line ${n}`)];
  const excerpt = excerptOf(lines.join('\n'));
  expect(excerpt.slice(0, 2)).toEqual(['TypeError: x is undefined', '…']);
  expect(excerpt.at(-1)).toBe('line 49');
});
