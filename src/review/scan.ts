import type { Risk } from '../evidence/record.ts';
import type { Code, Hit, Rule } from './types.ts';

/** A statement's text with its white space collapsed. */
interface Line {
  text: string;
  number: number;
}

/** Something to look for in a line. Its patterns must take linear time: the text is hostile. */
interface Sign {
  severity: Risk;
  /** Completes a sentence that starts with the code's name. */
  does: string;
  test: (line: string, code: Code) => boolean;
}

const STARTS_PROGRAMS =
  /child_process|\bexeca\b|shelljs|\bzx\b|tinyexec|cross-spawn|\$`|subprocess|\bsystem ?\(|popen|Command::new|exec\.Command|Bun\.spawn|\bexecSync\b/;
// There a call needs no brackets, and backticks run a command.
const RUBY_OR_PHP = /(?:\.(?:rb|gemspec|php)|Gemfile[\w.-]{0,40})$/;
const STARTS_PROGRAMS_THERE = /`|%x|\b(?:system|exec|spawn|Open3|shell_exec|passthru|proc_open)\b/;
const QUOTED = /'[^']*'|"[^"]*"/g;
const known = new WeakMap<Code, { lines: Line[]; startsPrograms: boolean }>();

/** A check that finds, in each piece of code, the first line that shows each sign. */
export function scanFor(signs: Sign[]): Rule['check'] {
  const find = (code: Code, { severity, does, test }: Sign): Hit[] => {
    const found = study(code).lines.find(({ text }) => test(text, code));
    if (found === undefined) return [];
    const line = code.isFile ? found.number : code.line;
    return [{ severity, file: code.file, line, message: `${code.name} ${does}.`, evidence: found.text }];
  };
  return ({ code }) => code.flatMap((piece) => signs.flatMap((sign) => find(piece, sign)));
}

/** Whether shell syntax in it can run. Elsewhere it is only text. */
export function runsShell(code: Code): boolean {
  return code.language === 'shell' || study(code).startsPrograms;
}

/** Whether `second` matches at most `reach` characters after `first` does. Both have the `g` flag. */
export function follows(text: string, first: RegExp, second: RegExp, reach: number): boolean {
  if (text.search(first) < 0) return false;
  const starts = [...text.matchAll(first)].map(({ index }) => index);
  let at = 0;
  for (const { index } of text.matchAll(second)) {
    while ((starts[at + 1] ?? Infinity) < index) at++;
    const start = starts[at] ?? Infinity;
    if (start < index && index - start <= reach) return true;
  }
  return false;
}

function study(code: Code): { lines: Line[]; startsPrograms: boolean } {
  const studied = known.get(code) ?? { lines: activeLines(code), startsPrograms: startsPrograms(code) };
  known.set(code, studied);
  return studied;
}

function startsPrograms({ file, text }: Code): boolean {
  return STARTS_PROGRAMS.test(text) || (RUBY_OR_PHP.test(file) && STARTS_PROGRAMS_THERE.test(text));
}

/** Leaves out comments and printed advice, which often quote the very commands that the rules look for. */
function activeLines({ text, language }: Code): Line[] {
  const lines = joinContinued(text);
  if (language !== 'shell') return lines.filter((line) => !isRemark(line.text));
  let printedUntil: string | undefined;
  return lines.flatMap((line) => {
    if (printedUntil !== undefined) {
      if (line.text === printedUntil) printedUntil = undefined;
      return /\$\(|(?<!\\)`/.test(line.text) ? line : [];
    }
    printedUntil = /^cat (?:1?>&2 )?<<-? ?["']?(\w+)["']?(?: 1?>&2)?$/.exec(line.text)?.[1];
    return line.text.startsWith('#') ? [] : { ...line, text: withoutAdvice(line.text) };
  });
}

function joinContinued(text: string): Line[] {
  const lines: Line[] = [];
  let goesOn = false;
  for (const [index, written] of text.split(/\r?\n/).entries()) {
    const part = written.replace(/\s+/g, ' ').trim();
    if (part === '') continue;
    const last = lines.at(-1);
    if (goesOn && last) last.text += ` ${part.replace(/\\$/, '')}`;
    else lines.push({ text: part.replace(/\\$/, ''), number: index + 1 });
    goesOn = /[\\|(]$/.test(part) && !/^(?:#|\/\/)/.test(part);
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/ +/g, ' ') }));
}

function isRemark(line: string): boolean {
  if (/^(?:\/\/|# |\/?\*(?: |\*|$))/.test(line)) return !/\*\/./.test(line);
  const printed = /^(?:console\.\w+|print|e?println!|throw new \w*Error)\((.*)/.exec(line)?.[1];
  return printed !== undefined && !printed.replace(QUOTED, '').includes('(');
}

function withoutAdvice(line: string): string {
  const bare = line.replace(QUOTED, (quoted) => (/^".*(?:\$\(|(?<!\\)`)/.test(quoted) ? quoted : '""'));
  // Text that is piped, saved or run is no advice.
  if (/(?<!\|)\|(?!\|)|>(?!&2| ?\/dev\/)|\$\(|`|\beval\b/.test(bare)) return line;
  return line.replace(
    /(^|[;&|{] ?|\b(?:then|else|do) )(?:echo|printf|log|info|warn|error|die|fail)(?: (?:'[^']*'|"(?:[^"`$]|\$(?!\())*"|-\w+|>&2))+/g,
    '$1echo',
  );
}
