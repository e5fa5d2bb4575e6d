import type { Fix } from '../../evidence/record.ts';
import { calledFiles } from '../called-files.ts';
import { firstMatch } from '../log.ts';
import type { Failed, Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';
import { stepKeys } from '../step-fix.ts';

/** A `read` of the script's own input: one that is no loop's test, has no redirect, and whose failure is not caught. */
const READ = /(?:^|;|&&|\bthen )\s*(?:IFS=\S* )?read((?: +(?:"[^"]*"|'[^']*'|[\w-]+))*) *(?=$|;|&&|#)/;
const STOPS_AT_FAILURE = /^#!.* -\w*e|^\s*set +(?:-\w*e|-o errexit)/m;
// Such a script may not ask at all, or may read something else.
const HAS_OTHER_WAY = /-t [01]\b|\$\{?CI\b|\bexec +0?<|[})] *<|\bdone *</;
const YES_OR_NO = /\by(?:es)?\/no?\b/i;
const TROUBLE = /error|fail|fatal|cannot|not found|no such|denied/i;
const GIVES_UP = /abort|cancel|invalid|required|empty|must|no input|not? (?:given|provided)/i;
const NO_TERMINAL = /(?:stdin|standard input|input device) is not a (?:tty|terminal)|\/dev\/tty: No such device/i;

interface Prompt {
  place: string;
  /** Undefined where an empty line is known not to do. */
  answer: string | undefined;
}

export const needsInput: Rule = (failed) => {
  const { step, plan, lines } = failed;
  if (!step?.exitCode) return undefined;
  const finding = { kind: 'repository', cause: 'needs-input' } as const;
  const terminal = firstMatch(lines.slice(-3), NO_TERMINAL)?.input.trim();
  const unattended = { summary: 'Give the command the option with which it asks nothing', grants: false };
  if (terminal) return { ...finding, evidence: `the step wants a terminal: ${terminal}`, fixes: [unattended] };

  const hasInput = plan?.steps.find(({ id }) => id === step.id)?.stdin !== undefined;
  const [found] = findSigns(failed, 'needs-input');
  if (found) {
    const answer = hasInput ? undefined : firstMatch(lines, YES_OR_NO) ? 'y\n' : '\n';
    return {
      ...finding,
      evidence: `the step read input that it was not given: ${found.line}`,
      fixes: [answerFix(failed, answer)],
    };
  }
  const prompts = hasInput ? [] : unansweredPrompts(failed);
  if (!prompts[0]) return undefined;
  const answers = prompts.every(({ answer }) => answer) ? prompts.map(({ answer }) => answer).join('') : undefined;
  return {
    ...finding,
    evidence: `${prompts[0].place} reads an answer, and the step has no input`,
    fixes: [answerFix(failed, answers)],
  };
};

/** A shell's `read` fails without a word, and shows no prompt unless it has a terminal. So the script must tell. */
function unansweredPrompts(failed: Failed): Prompt[] {
  const { step, lines } = failed;
  const last = lines.at(-1) ?? '';
  const scripts = [
    { file: undefined, text: `set -e\n${step?.command}` },
    ...calledFiles(failed).filter(({ isShell }) => isShell),
  ];
  if (step?.tests || step?.exitCode === 127) return [];
  return scripts.flatMap(({ file, text }) => {
    if (HAS_OTHER_WAY.test(text)) return [];
    const rows = text.split('\n');
    const stops = STOPS_AT_FAILURE.test(text);
    const prompts = rows.flatMap((row, index) => {
      const words = row.trimStart().startsWith('#') ? undefined : READ.exec(row)?.[1];
      if (words === undefined) return [];
      const variable = / ([A-Za-z_]\w*)$/.exec(words)?.[1] ?? 'REPLY';
      const use = `\\$\\{?${variable}\\b`;
      const after = rows.slice(index).join('\n');
      const isTested = new RegExp(`(?:\\[|\\btest |\\bcase )[^\\n;]*${use}|${use}:?\\?`).test(after);
      const isRequired = new RegExp(`-[nz] "?${use}.*(?:\\n.*){0,2}\\bexit\\b|test -n "?${use}|${use}:\\?`).test(after);
      const isNamed = last.toLowerCase().split(/\W+/).includes(variable.toLowerCase());
      const isQuiet = !TROUBLE.test(lines.slice(-3).join('\n')) && wasReached(rows, index, last);
      // Without `set -e` the script goes on with an empty answer, and must itself have given up on that.
      const isCause = stops
        ? step?.exitCode === 1 && isQuiet
        : isTested && (last === '' || isNamed || GIVES_UP.test(last));
      const answer = YES_OR_NO.test(rows.slice(Math.max(index - 1, 0), index + 1).join())
        ? 'y\n'
        : stops && !isRequired
          ? '\n'
          : undefined;
      return [{ place: file ? `${file}:${index + 1}` : 'its command', answer, isCause }];
    });
    return prompts.some(({ isCause }) => isCause) ? prompts : [];
  });
}

/** Whether a script that printed `last` at its end may have stopped at this row. */
function wasReached(rows: string[], index: number, last: string): boolean {
  const prints = (row: string): boolean => last.trim().length > 3 && row.includes(last.trim());
  if (rows.slice(Math.max(index - 5, 0), index + 1).some(prints)) return true;
  // A function or a branch of `case` may be for another use of the script.
  const outermost = rows.slice(0, index + 1).findLast((row) => /^[^\s#]/.test(row)) ?? '';
  return !/^case\b|^function |\(\)|^\{|^\S+\)/.test(outermost) && !rows.slice(index + 1).some(prints);
}

function answerFix(failed: Failed, stdin: string | undefined): Fix {
  const scenario = stdin && failed.step && stepKeys(failed, { [failed.step.id]: { stdin } });
  return scenario
    ? {
        summary:
          "Answer with the step's `stdin`, a line for each question: y for yes, and an empty one for the default",
        grants: false,
        scenario,
      }
    : { summary: 'Give the step its answers, a line for each question:  stdin: "ANSWER\\n"', grants: false };
}
