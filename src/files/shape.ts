import { checkCount, MAX_NESTING, MAX_PARTS, MAX_VALUE_LENGTH, PastLimit, sizeText, tooDeep } from './limits.ts';

const JSON_SIGN = /["[\]{},]|\/[/*]/g;
const STRING_SIGN = /["\\\n]/g;

/** Measures JSON, with or without comments, before any parser builds it. Whether it is valid is left to the parser. */
export function checkJson(file: string, text: string, longestString: number = MAX_VALUE_LENGTH): void {
  let [depth, parts] = [0, 0];
  for (let at = next(JSON_SIGN, text, 0); at >= 0; at = next(JSON_SIGN, text, at)) {
    const sign = text[at - 1];
    if (sign === '"') {
      const end = endOfString(text, at);
      if (end - at > longestString + 1) throw tooLong(file, 'a string', lineAt(text, at));
      at = end;
    } else if (sign === '/' || sign === '*') {
      const closer = sign === '/' ? '\n' : '*/';
      const end = text.indexOf(closer, at);
      at = end < 0 ? text.length : end + closer.length;
    } else if (sign === '}' || sign === ']') depth = Math.max(0, depth - 1);
    else {
      if (sign !== ',' && ++depth > MAX_NESTING) throw tooDeep(file, lineAt(text, at));
      checkCount(file, ++parts, MAX_PARTS, 'values');
    }
  }
}

/** Measures text of any format by what can start a value. */
export function checkParts(file: string, text: string): void {
  if (text.length <= MAX_PARTS) return;
  const sign = /[\n,[{]|\r(?!\n)/g;
  let parts = 0;
  while (parts <= MAX_PARTS && sign.test(text)) parts++;
  checkCount(file, parts, MAX_PARTS, 'lines and values');
}

export function checkLines(file: string, text: string): void {
  for (let start = 0; start + MAX_VALUE_LENGTH < text.length; ) {
    const end = text.lastIndexOf('\n', start + MAX_VALUE_LENGTH);
    if (end < start) throw tooLong(file, 'a line', lineAt(text, start));
    start = end + 1;
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function endOfString(text: string, start: number): number {
  let at = next(STRING_SIGN, text, start);
  while (at >= 0 && text[at - 1] === '\\') at = next(STRING_SIGN, text, at + 1);
  return at < 0 ? text.length : at;
}

/** Where the next match ends, or -1. */
function next(sign: RegExp, text: string, from: number): number {
  sign.lastIndex = from;
  return sign.test(text) ? sign.lastIndex : -1;
}

function tooLong(file: string, what: string, line: number): PastLimit {
  return new PastLimit(file, `has ${what} longer than ${sizeText(MAX_VALUE_LENGTH)}`, undefined, line);
}
