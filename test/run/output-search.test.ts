import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ECOSYSTEMS } from '../../src/ecosystems/all.ts';
import { LineReader } from '../../src/run/watchdog/lines.ts';
import { OutputSearch } from '../../src/run/watchdog/output-search.ts';

function foundIn(search, text, size) {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
  return chunks.filter((chunk) => search.finds(chunk)).length > 0;
}

test.each([
  ['touch: /etc/x: Read-only file system\n', []],
  ['\x1b[31mcat: key: PERMISSION DENIED\x1b[0m\n', []],
  ['Sandbox: deny(1) file-write /x\n', []],
  ['[SandboxDebug] User denied: a.example:443\n', []],
  ['\x1b[1mquota\x1b[0m ✗\r\n', [(line) => line === 'quota ✗']],
  [`quota${'x'.repeat(9000)}`, [(line) => line.startsWith('quota')]],
])('line %# is found however the chunks split it, and ordinary lines are not', (line, tests) => {
  fc.assert(
    fc.property(fc.nat(20), fc.integer({ min: 1, max: 200 }), (count, size) => {
      const before = 'an ordinary line\n'.repeat(count);
      expect(foundIn(new OutputSearch(tests), before, size)).toBe(false);
      expect(foundIn(new OutputSearch(tests), before + line, size)).toBe(true);
    }),
    { seed: 17 },
  );
});

test('the parts of lines beside a gap are not read as lines, but the whole start of a long one is', () => {
  const lines = [];
  const reader = new LineReader((line) => lines.push(line.slice(0, 8)));
  for (const text of ['one\nok 1', `ok 2\ntwo\n${'x'.repeat(5000)}`, 'ok 3\nthree\n']) {
    reader.push(text);
    reader.gap();
  }
  expect(lines).toEqual(['one', 'two', 'xxxxxxxx', 'three']);
});

test('every summary of tests can be joined with the others into one pattern', () => {
  const patterns = ECOSYSTEMS.flatMap(({ testSummaries = [] }) => testSummaries).flatMap(({ line, opens = line }) => [
    line,
    opens,
  ]);
  expect(
    patterns.filter(({ source, flags }) => flags !== '' || !source.startsWith('^') || /\\[1-9k]/.test(source)),
  ).toEqual([]);
});
