/** A stretch of text, from `start` up to `end`. */
export type Span = [start: number, end: number];

// Each is bounded, so a stream need only hold back so much.
const SHAPES = new RegExp(
  [
    /gh[pousr]_[A-Za-z0-9]{30,255}/,
    /github_pat_\w{30,255}/,
    /glpat-[\w-]{20,255}/,
    /npm_[A-Za-z0-9]{36}/,
    /pypi-AgE[\w-]{40,1000}/,
    /hf_[A-Za-z0-9]{34}/,
    // Words such as `task-…` end in these prefixes, so they need a boundary.
    /sk-(?<=(?:^|[^A-Za-z0-9]|%[0-9A-Fa-f]{2})sk-)(?=[\w-]{0,80}[A-Z\d])[\w-]{20,400}/,
    /[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}/,
    /whsec_[A-Za-z0-9]{24,255}/,
    /A[KS]IA[A-Z0-9]{16}/,
    /AIza[\w-]{35}/,
    /xox[abeprs]-[\w-]{20,255}/,
    /SG\.[\w-]{22}\.[\w-]{43}/,
    /eyJ[\w-]{10,500}\.eyJ[\w-]{10,2500}\.[\w-]{10,1000}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[A-Za-z0-9+/=\\\s]{0,8192}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
// Only the first group is masked. A value that starts with $ names a variable.
const SETTINGS = /:\/\/[^\s:/@]{0,200}:([^\s/@$*][^\s/@]{0,500})@|_authToken["']?=["']?([^\s"'$*][^\s"']{0,1000})/dg;
// A word and the lines that it is wrapped over. The look behind spares a new try at each letter of a short word, and V8
// matches 26 classes in a row far sooner than one with `{26}`.
const BASE64 = new RegExp(
  /(?<![\w+/-])/.source +
    /[\w+/-]/.source.repeat(26) +
    /[\w+/-]*(?:\n[A-Za-z0-9+/]{76}(?![^\s=]))*(?:\n[A-Za-z0-9+/]{1,76}(?![^\s=])){0,8}/.source,
  'g',
);
const LONGEST_WORD = 4096;
// Longer base64 is searched and masked in windows. They overlap, so that a key on the edge of one is whole in the next.
const WINDOW_STEP = 2600;

/** Where `text` has the shape of a well-known key, plainly or in base64. */
export function findKeyShapes(text: string): Span[] {
  const whole = (match: RegExpExecArray): Span => [match.index, match.index + match[0].length];
  return [
    ...[...text.matchAll(SHAPES)].map(whole),
    ...[...text.matchAll(SETTINGS)].flatMap(
      ({ indices }) => ((indices?.[1] ?? indices?.[2]) ? [indices[1] ?? indices[2]] : []) as Span[],
    ),
    ...[...text.matchAll(BASE64)]
      .flatMap((match) => windowsOf(whole(match)))
      .filter((span) => hidesKey(text.slice(...span))),
  ];
}

/** Where the end of `text` may be the start of a key that is still being written. */
export function unfinishedShapeAt(text: string): number {
  const floor = Math.max(0, text.length - LONGEST_WORD);
  const tail = text.slice(floor);
  let start = Math.max(tail.lastIndexOf('\n'), tail.lastIndexOf(' ')) + 1;
  // `base64` wraps its output at 76 columns.
  while (/(?:^|\n)[A-Za-z0-9+/]{76}\n$/.test(tail.slice(Math.max(0, start - 78), start))) start -= 77;
  const header = tail.slice(-50).search(/-----BEGIN[A-Z -]*$/);
  return floor + (header === -1 ? start : Math.min(start, Math.max(0, tail.length - 50) + header));
}

function windowsOf([start, end]: Span): Span[] {
  const count = 1 + Math.ceil(Math.max(0, end - start - LONGEST_WORD) / WINDOW_STEP);
  return Array.from({ length: count }, (_, index) => start + index * WINDOW_STEP).map((at) => [
    at,
    Math.min(end, at + LONGEST_WORD),
  ]);
}

// The encoding may start anywhere in the word, as after `Basic` or in a URL's path.
function hidesKey(word: string): boolean {
  return [0, 1, 2, 3].some((skip) => Buffer.from(word.slice(skip), 'base64').toString('latin1').search(SHAPES) !== -1);
}
