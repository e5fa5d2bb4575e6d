import { calledFiles } from '../called-files.ts';
import { firstMatch } from '../log.ts';
import { inRepository, pathWords } from '../paths.ts';
import type { Rule } from '../rule.ts';

const SHOWS_RETURN = /\\r['’]: (?:command not found|No such file)|\^M: bad interpreter|unexpected token `\$'.*\\r''/;
// The log has a line break for a raw carriage return, so these messages can be cut in two.
const COMPLAINT =
  /bad interpreter|required file not found|: not found$|No such file or directory$|: invalid option|Illegal option|[Ss]yntax error|numeric argument required|Illegal number/;
const FIRST_LINE_BYTES = 1000;

export const lineEndings: Rule = (failed) => {
  const { lines, tree, step } = failed;
  const shown = firstMatch(lines, SHOWS_RETURN)?.input;
  const complaints = [shown ?? [], (step?.excerpt ?? []).filter((line) => COMPLAINT.test(line))].flat();
  if (complaints.length === 0) return undefined;
  const called = calledFiles(failed).filter(({ isShell }) => shown !== undefined || isShell);
  // Other interpreters read CRLF well, so their scripts count only where they could not be started.
  const didNotStart = shown !== undefined || step?.exitCode === 126 || step?.exitCode === 127;
  const named = complaints
    .flatMap(pathWords)
    .flatMap((word) => inRepository(failed, word))
    .filter((path) => didNotStart || path.endsWith('.sh'));
  const isCrlfScript = (path: string): boolean => {
    const start = tree.readBytes(path, FIRST_LINE_BYTES)?.toString() ?? '';
    return /^[^\n]*\r\n/.test(start) && (path.endsWith('.sh') || start.startsWith('#!'));
  };
  const file = [...named, ...called.map((one) => one.file)].find(isCrlfScript);
  if (!file && !shown) return undefined;
  const pattern = file && !file.endsWith('.sh') && /^[\w./-]+$/.test(file) ? `/${file}` : '*.sh';
  const summary = `Add the line \`${pattern} text eol=lf\` to .gitattributes, run \`git add --renormalize .\`, and commit`;
  return {
    kind: 'repository',
    cause: 'line-endings',
    evidence: file
      ? `${file} has CRLF line endings, which a shell takes for part of each line`
      : `a script has CRLF line endings: ${shown}`,
    fixes: [{ summary, grants: false }],
  };
};
