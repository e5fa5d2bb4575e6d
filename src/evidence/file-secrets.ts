const SHORTEST_LINE = 12;
// These are guesses, and a short one would mask an everyday word.
const SHORTEST_VALUE = 6;
const NAMED = /(?:token|password|passwd|secret|key|auth)s?["']?(?:\s*[=:]\s*|[ \t]+)["']?([^\s"',]+)/gi;
const IN_URL = /:\/\/(?:[^\s:/@]*:)?([^\s/@]+)@/g;

/** What to mask so that a configuration file stays out of the evidence: its lines, and the values that look secret. */
export function secretsInFile(text: string): string[] {
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  const values = lines.flatMap((line) => [
    ...line.slice(0, 8192).matchAll(NAMED),
    ...line.slice(0, 8192).matchAll(IN_URL),
  ]);
  return [
    text,
    ...lines.filter((line) => line.length >= SHORTEST_LINE),
    ...values
      .flatMap((match) => match[1] ?? [])
      .filter((value) => value.length >= SHORTEST_VALUE && !value.startsWith('$')),
  ];
}
