const NOT_FOUND_NAME =
  /([\w.+-]+)['’"]?: (?:command not found|not found|No such file|executable file not found)|spawn(?:Sync)? (\S+) ENOENT|(?:not found|No such file or directory): '?([\w.+-]+)/g;

/** The programs that these lines of a log may say are missing. */
export function findNotFound(lines: string[]): string[] {
  return lines.flatMap((line) => [...line.matchAll(NOT_FOUND_NAME)].map((match) => match.slice(1).join('')));
}
