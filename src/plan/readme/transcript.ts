import { forEachChild, type ParsedScript, type Statement, type SyntaxNode } from 'unbash';
import { readShell } from '../../shell/parse.ts';
import { wordsOf } from '../../shell/plain-words.ts';
import { countBreaks } from './blocks.ts';
import type { Command } from './command.ts';
import { findPlaceholder } from './placeholders.ts';
import { isText, startsWithProgram } from './programs.ts';
import { anyWord } from './rules.ts';
import type { Snippet } from './snippets.ts';

const SHELL = /^(?:sh|bash|zsh|shell|shell-?script|ksh)$/;
const OTHER_LANGUAGES = 'console terminal (?:sh|shell|bash)-?session te?xt plain(?:text)? cli commandline';
const MAYBE_SHELL = new RegExp(`^${anyWord('codeLanguages', OTHER_LANGUAGES)}?$`);
const WINDOWS = /^(?:powershell|pwsh|ps1?|bat|batch|cmd|dos)$/;
const PROMPT = /^(?:\([\w.-]{1,40}\) ?)?(?:\[?[\w.-]{1,40}@[^$#%\n]{1,80}[$#%]|(?:~[\w/.-]{0,80} ?)?\$|[%❯➜λ]) +/;
const OTHER_MANAGER = new RegExp(`(?: or | OR | / |(?<=^[a-z :]{1,40})/)\\(?(?=${anyWord('managers')}\\b)`);
const WHOLE_COMMAND = new RegExp(`^${anyWord('wholeCommands')}$`);
const SHOWS_OUTPUT =
  /\b(?:(?:will|should|'ll) (?:see|get|look like|output)|(?:expected|sample|example) output)\b[\w ]{0,30}:?$/i;
const MAX_JOINED_LINES = 50;
const MAX_BRACKETS = 100;
const MAX_LENGTH = 20_000;

export function mayHoldCommands({ language, text, isSpan, lead }: Snippet): boolean {
  if (SHOWS_OUTPUT.test(lead)) return false;
  if (isSpan) {
    // A name by itself, as in "with `make`", is seldom meant to be typed.
    const isCalled = WHOLE_COMMAND.test(text) && /(?:\brun(?:ning)?|:)$/i.test(lead);
    return startsWithProgram(text.replace(PROMPT, '')) && (isCalled || /\s|^(?:\.|bin|scripts?)\/.*\.sh$/.test(text));
  }
  if (SHELL.test(language) || WINDOWS.test(language)) return true;
  const isCommand = (line: string): boolean => PROMPT.test(line) || startsWithProgram(line.replace(/^> /, ''));
  return MAYBE_SHELL.test(language) && text.split('\n').some((line) => isCommand(line.trim()));
}

/** The commands in a snippet, without prompts, comments and sample output. */
export function* readCommands(snippet: Snippet): Generator<Command> {
  // Nobody sees, and so nobody types, the spaces at a line's end.
  const lines = snippet.text.split('\n').map((line) => line.trimEnd());
  const prompt = [PROMPT, /^> +/].find((one) => isPrompted(lines, one));
  const isShell = SHELL.test(snippet.language) || WINDOWS.test(snippet.language);
  const isSettings = lines.every((line) => /^(?:#|$|[A-Za-z_]\w* ?=)/.test(line.trim()) && !isCall(line.trim()));
  let label = '';
  for (let index = 0; index < lines.length; index++) {
    const written = (lines[index] ?? '').trim();
    const bare = (prompt ? written.replace(prompt, '') : written).replace(/ \/\/ [^"']{0,200}$/, '');
    // As in `npm install (frontend)`, which no shell would take.
    const first = startsWithProgram(bare)
      ? bare.replace(/(?<=^[^#"']{1,300}[\w.]) \( ?([\w /+-]{1,40}?) ?\)$/, ' # $1')
      : bare;
    if (first === '' || /^(?:#|\/\/ |or:?$)/i.test(first)) {
      // The further lines of a comment do not take back its "or".
      const goesOn = /^or\b/i.test(label) && /^\s*#/.test(lines[index - 1] ?? '');
      if (first === '' || !goesOn) label = first.replace(/^[#/\s]+/, '').slice(0, 300);
      continue;
    }
    if (prompt && first === written) continue;
    const base = { text: first, line: snippet.line + index, words: [], label, snippet };
    const isTyped = isShell || prompt !== undefined || /^[a-z][\w-]* (?:[\w:-]+ )?--?[a-z]/.test(first);
    const isCommand = startsWithProgram(first) || (isTyped && !isText(first));
    if (isSettings || !(isCommand || /^[A-Z_]+=/.test(first))) {
      yield { ...base, omitted: { reason: isSettings ? 'settings for a file, not commands' : 'not a command' } };
      continue;
    }
    const { text, last, script } = join(first, lines, index, prompt !== undefined);
    index = last;
    for (const command of split({ ...base, text }, script)) {
      yield WINDOWS.test(snippet.language) && !startsWithProgram(first)
        ? { ...command, omitted: { reason: 'for another system' } }
        : command;
    }
  }
}

/** `PORT=1 serve` as opposed to `PORT=1`. */
function isCall(line: string): boolean {
  return /^(?:\w+=[^\s"']* +){1,20}[a-z.][^\s=]*(?: |$)/.test(line);
}

// Without a prompt on the first command, a line such as npm's "> app@1.0.0 test" is output.
function isPrompted(lines: string[], prompt: RegExp): boolean {
  const typed = lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
  const first = typed.findIndex((line) => prompt.test(line));
  return first >= 0 && !typed.slice(0, first).some(startsWithProgram);
}

type Joined = { text: string; last: number; script?: ParsedScript };

/** Takes lines until the shell would stop asking for more. Without `script`, it never would. */
function join(first: string, lines: string[], start: number, isPrompted: boolean): Joined {
  let text = first;
  let last = start;
  const take = (): string => {
    const line = lines[++last] ?? '';
    const typed = isPrompted ? line.replace(/^>(?: |$)/, '') : line;
    text += `\n${typed}`;
    return typed;
  };
  const hasMore = (): boolean => last + 1 < lines.length;
  for (let turn = 0; turn < MAX_JOINED_LINES; turn++) {
    for (let line = turn === 0 ? first : (lines[last] ?? ''); line.endsWith('\\') && hasMore(); ) line = take();
    const read = isOverlong(text)
      ? undefined
      : readShell(text, (script) => [script, openHereDocument(script)] as const);
    if (read === undefined) break;
    const [script, delimiter] = read;
    if (delimiter === undefined && !script.errors?.length) return { text, last, script };
    if (!hasMore() || (delimiter === undefined && findPlaceholder(text))) break;
    let taken = take();
    while (delimiter !== undefined && taken.trim() !== delimiter && hasMore()) taken = take();
  }
  return { text, last };
}

// The shell parser slows down with nesting.
function isOverlong(text: string): boolean {
  return text.length > MAX_LENGTH || text.split(/\$[({]|\(\(/).length > MAX_BRACKETS;
}

function openHereDocument(root: SyntaxNode): string | undefined {
  const parts = [root];
  for (const part of parts) {
    if (part.type === 'HereDoc' && part.closing === undefined) return part.delimiter?.value;
    forEachChild(part, (child) => void parts.push(child));
  }
  return undefined;
}

/** `a && b; c` is three commands, so that each gets its own action, and so its own network. */
function split(whole: Command, script: ParsedScript | undefined): Command[] {
  const { text } = whole;
  if (isOverlong(text)) return tooLong(whole);
  const choices = text.includes('\n') ? [text] : text.replace(/ # ?(?=or )/, ' ').split(OTHER_MANAGER);
  if (choices.length > 1 && !/["'#]/.test(choices[0] ?? '')) {
    return choices.flatMap((choice, index) => {
      const own = choice.trim().replace(/\)$(?<!\(.*)|,$/, '');
      return statementsIn({ ...whole, text: own, label: index > 0 ? 'or' : whole.label });
    });
  }
  if (script && !/<[A-Za-z]/.test(findPlaceholder(text) ?? '')) return statements(whole, script);
  // Angle brackets would read as redirections.
  if (findPlaceholder(text)) {
    const parts = text.replace(/\s#.*/, '').split(' && ');
    return parts.flatMap((part) =>
      findPlaceholder(part)
        ? { ...whole, text: part.trim(), words: part.match(/(?:<[^<>]{1,80}>|\S)+/g) ?? [] }
        : statementsIn({ ...whole, text: part }),
    );
  }
  return [{ ...whole, omitted: { reason: 'not a complete shell command', matters: true } }];
}

function tooLong(whole: Command): Command[] {
  return [{ ...whole, omitted: { reason: 'too long to be read', matters: true } }];
}

function statementsIn(whole: Command): Command[] {
  return readShell(whole.text, (script) => statements(whole, script)) ?? tooLong(whole);
}

function statements(whole: Command, { commands }: ParsedScript): Command[] {
  const { text } = whole;
  // A here-document's body lies beyond its statement's end.
  if (text.includes('<<') && text.includes('\n')) return [whole];
  const beside = /^[\s;]*#(.{0,300})/.exec(text.slice(commands.at(-1)?.end))?.[1]?.trim();
  // A longer one, such as "On Windows, use …", is about something else.
  const isShort = beside !== undefined && /^(?:[\w ()/+-]{1,24}$|\W?optional)/i.test(beside);
  const label = isShort && ![beside, whole.label].some((one) => /^or\b/i.test(one)) ? beside : whole.label;
  return commands.flatMap((statement) =>
    partsOf(statement).map((part) => ({
      ...whole,
      label,
      text: text
        .slice(part.pos, part.end)
        .replaceAll(/(?<![ \t])[ \t]+\\\n\s*/g, (gap) => (/["']/.test(text) ? gap : ' ')),
      line: whole.line + countBreaks(text.slice(0, part.pos)),
      words: part.type === 'Command' ? wordsOf(part) : [],
      inBackground: statement.background,
      assigns:
        part.type === 'Command' &&
        (!part.name || /^(?:(?:export|unset) |set [-+]a$)/.test(text.slice(part.pos, part.end))),
    })),
  );
}

function partsOf({ command, background }: Statement): readonly SyntaxNode[] {
  const isChain = command.type === 'AndOr' && !background && command.operators.every((one) => one === '&&');
  // `[ -f x ] && y` is a condition, whose failure is no fault.
  const asks = (part: SyntaxNode): boolean =>
    part.type === 'TestCommand' ||
    (part.type === 'Command' && /^(?:\[|test|command|which)$/.test(part.name?.value ?? ''));
  return isChain && !command.commands.some(asks) ? command.commands : [command];
}
