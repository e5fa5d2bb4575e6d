import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { CappedFile, droppedLine } from '../../src/evidence/capped-file.ts';
import { OutputStream } from '../../src/evidence/output-stream.ts';
import { Redactor } from '../../src/evidence/redactor.ts';
import { scratch } from '../support/scratch.ts';

const BACKLOG = 80_000;
const RUN_IN = 32_000;
const seeded = { seed: 17, numRuns: 150 };

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const base64 = (text) => Buffer.from(text).toString('base64');
const letters = (length) => Array.from({ length }, (_, n) => 'QWZJKV7'[(n * n + (n >> 3)) % 7]).join('');
const [KNOWN, LINES] = [`${letters(3000)}/&"`, `${letters(40)}\n${letters(90).slice(40)}`];
const pem = `-----BEGIN ${'PRIVATE'} KEY-----\n${letters(6400).replace(/.{64}/g, '$&\n')}`;
const token = ['ghp', letters(36)].join('_');
const SECRETS = [
  KNOWN,
  LINES,
  pem,
  token,
  encodeURIComponent(KNOWN),
  JSON.stringify(LINES),
  base64(KNOWN).replace(/.{76}/g, '$&\n'),
  base64(token),
  `://me:${letters(400)}@`,
  pem.replace(/\n/g, '\x1b[0m\r\n\x1b[32m'),
  token.split('').join('\0'.repeat(3)),
];
const redactor = new Redactor();
for (const secret of [KNOWN, LINES]) redactor.add(secret);

const filler = (from, count) =>
  Array.from({ length: count }, (_, n) => `\x1b[32m✓\x1b[0m line ${from + n} of a log that goes on.\n`).join('');

/** The texts, and the sizes of the gaps between them. */
function read(feed) {
  const [texts, gaps] = [[''], []];
  const sink = {
    text: (text) => (texts[gaps.length] += text),
    gap: (count) => (texts[gaps.push(count)] = ''),
  };
  const stream = new OutputStream(redactor, sink, BACKLOG);
  feed(stream, texts);
  stream.end();
  return { texts, gaps };
}

const whole = (bytes) => read((stream) => stream.push(bytes, false)).texts[0];

test('whatever part of a secret lies at the edge of a gap, only what a whole reading keeps comes through', () => {
  const [before, middle] = [filler(0, 5), filler(1000, 500)];
  const place = fc.record({ secret: fc.constantFrom(...SECRETS), share: fc.integer({ min: 0, max: 100 }) });
  fc.assert(
    fc.property(place, place, fc.integer({ min: 0, max: 100 }), (first, second, share) => {
      const cutOf = (one) => Math.round((one.secret.length * one.share) / 100);
      // The second secret lies across the backlog's start, and again across the end of what is thrown away after it.
      const rest = second.secret.slice(cutOf(second));
      const runIn = `${rest}.`.padEnd(RUN_IN - Math.round((second.secret.length * share) / 100), '. ');
      const backlog = `${runIn}${second.secret}.`.padEnd(BACKLOG, '. ');
      const head = Buffer.from(before + first.secret.slice(0, cutOf(first)));
      const flood = Buffer.from(
        `${first.secret.slice(cutOf(first))}.${middle}${second.secret.slice(0, cutOf(second))}${backlog}`,
      );
      const { texts, gaps } = read((stream) => {
        stream.push(head, true);
        stream.catchUp();
        stream.push(flood, true);
      });
      const expected = whole(Buffer.concat([head, flood]));
      expect(gaps).toHaveLength(1);
      expect([expected.startsWith(texts[0]), expected.endsWith(texts[1])]).toEqual([true, true]);
      expect(texts.join('')).not.toMatch(/[QWZJKV]/);
      expect(texts[1].length).toBeGreaterThan(10_000);
    }),
    seeded,
  );
});

test('each chunk that cannot wait comes through, in order, amid parts of the whole reading', () => {
  const stretch = fc.record({
    lines: fc.constantFrom(0, 3, 1500, 6000),
    secret: fc.constantFrom(...SECRETS),
    size: fc.constantFrom(999, 4096, 65_536),
    waitsMs: fc.constantFrom(0, 2000),
  });
  let gapsSeen = 0;
  fc.assert(
    fc.property(fc.array(stretch, { minLength: 1, maxLength: 4 }), (stretches) => {
      const all = [];
      const { texts, gaps } = read((stream) => {
        for (const [index, { lines, secret, size, waitsMs }] of stretches.entries()) {
          const bytes = Buffer.from(`${secret}.\n${filler(index * 10_000, lines)}needed`);
          for (let at = 0; at < bytes.length; at += size) stream.push(bytes.subarray(at, at + size), true);
          jest.advanceTimersByTime(waitsMs);
          const needed = Buffer.from(` ${index}\n`);
          stream.push(needed, false);
          all.push(bytes, needed);
        }
      });
      const expected = whole(Buffer.concat(all));
      let at = 0;
      for (const text of texts) expect((at = expected.indexOf(text, at))).not.toBe(-1);
      expect(texts.flatMap((text) => text.match(/^needed \d$/gm) ?? [])).toEqual(
        stretches.map((_, n) => `needed ${n}`),
      );
      gapsSeen += gaps.length;
    }),
    { ...seeded, numRuns: 40 },
  );
  expect(gapsSeen).toBeGreaterThan(10);
});

test('output that comes slowly is all read, each part within two seconds', () => {
  const part = Buffer.from(filler(0, 1000));
  const { gaps } = read((stream, texts) => {
    for (let turn = 1; turn <= 5; turn++) {
      stream.push(part, true);
      jest.advanceTimersByTime(2000);
      expect(texts).toEqual([whole(part).repeat(turn)]);
    }
  });
  expect(gaps).toEqual([]);
});

test.each(['\0', '\x1b[2K'])('a flood of %j pushes no text out', (control) => {
  const { texts } = read((stream) => {
    for (const text of ['the cause\n', control.repeat(3 * BACKLOG), 'the end\n']) stream.push(Buffer.from(text), true);
  });
  expect(texts).toEqual(['the cause\nthe end\n']);
});

test('a tail that starts anew after a gap leaves nothing of the longer one before it', () => {
  const path = join(scratch(), 'log');
  const file = new CappedFile(path, (error) => expect(error).toBeUndefined());
  file.append(Buffer.alloc(11_000_000, 'a'));
  jest.advanceTimersByTime(2000);
  file.skip(7);
  file.append(Buffer.from('end'));
  file.close();
  expect(readFileSync(path, 'utf8').slice(4_999_999)).toBe(`a\n${droppedLine(6_000_007)}\nend`);
});
