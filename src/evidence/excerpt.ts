const TROUBLE =
  /\b(?:error|err!|fail(?:ed|ure|s)?|fatal|panic|exception|cannot|not found|denied|refused|not ok)\b|Error\b|ERR_|[✖✗✕●]/i;
// A test's name can have any word in it.
export const PASSED_TEST = /^\s*(?:[✓✔√]|ok \d|--- PASS|\(pass\))| (?:PASSED|\.\.\. ok$)/;
const BAR = /[#=━─\u2580-\u259f]{5}|[\u2800-\u28ff]/;
const AMOUNT = /\d ?%|\d\/\d|B\/s/;
/** What changes each time that a line is printed again: ids, numbers with their units, and a bar's length. */
const VARYING =
  /\b(?=[a-f]*\d)[\da-f]{7,}\b|\d+(?: ?[kmg]?i?b\b|[a-z]{1,2}\b)?|[\s#=>.━─\u2580-\u259f\u2800-\u28ff]+/gi;

const LAST_LINES = 10;
const EARLIER_LINES = 8;
const LINE_LENGTH = 240;
const SHORTEST_MESSAGE = 20;

/** The end of a log, after the first lines before it that speak of trouble. Progress and repeats are left out. */
export function excerptOf(tail: string, noise: RegExp[] = []): string[] {
  const lines = withoutRepeats(
    tail.split('\n').filter((line) => line.trim() && !isProgress(line) && !noise.some((one) => one.test(line))),
  );
  const earlier = lines.slice(0, -LAST_LINES);
  const shown =
    earlier.length <= EARLIER_LINES
      ? lines
      : [...earlier.filter(isTrouble).slice(0, EARLIER_LINES), '…', ...lines.slice(-LAST_LINES)];
  return shown.map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line.trimEnd()));
}

function isTrouble(line: string): boolean {
  return TROUBLE.test(line) && !PASSED_TEST.test(line);
}

function isProgress(line: string): boolean {
  return BAR.test(line) && AMOUNT.test(line) && !isTrouble(line);
}

/**
 * Keeps the last of lines that are the same, and of three or more that differ only in what varies. Short lines, such as
 * those of code, belong to their neighbours, so they repeat only in a row.
 */
function withoutRepeats(lines: string[]): string[] {
  const groups = new Map<string, number[]>();
  let row = { shape: '', start: 0 };
  for (const [index, line] of lines.entries()) {
    const shape = line.slice(0, LINE_LENGTH).replace(VARYING, '');
    if (shape !== row.shape) row = { shape, start: index };
    const key = shape.length < SHORTEST_MESSAGE ? String(row.start) : shape;
    const group = groups.get(key) ?? [];
    group.push(index);
    groups.set(key, group);
  }
  const repeats = new Set(
    [...groups.values()].flatMap((group) =>
      group.length > 2 || new Set(group.map((index) => lines[index])).size === 1 ? group.slice(0, -1) : [],
    ),
  );
  return lines.filter((_, index) => !repeats.has(index));
}
