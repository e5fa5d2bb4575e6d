import { expect, test } from '@jest/globals';
import { ScreenFilter } from '../../src/cli/screen-filter.ts';

function filtered(text, size) {
  const [filter, bytes] = [new ScreenFilter(), Buffer.from(text)];
  const starts = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) => index * size);
  return starts.map((start) => filter.push(bytes.subarray(start, start + size))).join('');
}

test.each([1, 3, 1000])('what draws passes, in pieces of %i bytes', (size) => {
  const text = 'é\t\b\r\n\x07\x1b[1;38:5:2m\x1b[2J\x1b[3;4H\x1b[K\x1b7\x1b[?1049h\x1b[?1;25l\x1b(0q\x1b(B';
  expect(filtered(text, size)).toBe(text);
});

test.each([
  ['the cursor position', '\x1b[6n'],
  ['device attributes', '\x1b[c\x1b[>c\x1bZ\x1b[>q\x05'],
  ['the title', '\x1b]2;ls\x07\x1b[21t\x1bkls\x1b\\'],
  ['the clipboard', '\x1b]52;c;?\x1b\\'],
  ['settings', '\x1bP$qm\x1b\\\x1b[?1$p\x1b[?u\x1b[?4m\x1b[?1;1S'],
  ['the mouse, focus and keys', '\x1b[?1000h\x1b[?25;1004h\x1b[>1u\x1b[>4;2m\x1b[1;2;3;4;5T'],
  ['graphics and printing', '\x1b_Ga=q\x1b\\\x1b[5i'],
])('nothing passes about %s', (_, sequence) => {
  for (const size of [1, 1000]) expect(filtered(`a${sequence}b`, size)).toBe('ab');
});

test.each(['\x9b6n', '\x1b\x1b[c[6n', '\x1b[6\x00n', '\x1b[\r6n', `\x1b]2;${'a'.repeat(5000)}`])(
  'no sequence forms from the remains of %#',
  (text) => {
    for (const size of [1, 10_000]) expect(filtered(text, size).replace('\r', '')).toMatch(/^[ -~]*$/);
  },
);

test('the other screen is left only where it was entered', () => {
  const endAfter = (text) => {
    const filter = new ScreenFilter();
    filter.push(Buffer.from(text));
    return filter.end();
  };
  expect(endAfter('\x1b[?1049h')).toContain('\x1b[?1049l');
  expect(endAfter('\x1b[?1049h\x1b[?1049l')).not.toContain('1049');
});
