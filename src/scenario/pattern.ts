import { RE2JS } from 're2js';

/** RE2 matches in linear time, so no pattern can hang the runner. Throws for one that it cannot read. */
export function compilePattern(source: string): (line: string) => boolean {
  const pattern = RE2JS.compile(source);
  return (line) => pattern.test(line);
}
