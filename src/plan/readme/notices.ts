import type { Notice } from '../../evidence/record.ts';
import type { Tree } from '../../files/tree.ts';
import { FOR_USERS } from './audience.ts';
import type { Command } from './command.ts';
import type { Reading } from './read.ts';
import { missingScript } from './rules.ts';
import { topicOf } from './topics.ts';

const MOST_QUOTED = 3;
const MOST_WARNINGS = 30;

/** What was read from a file, and each command of it that does not run. */
export function explainReading({ file, instructions, carried, omitted, beforeEntering }: Reading): Notice[] {
  const read = instructions.map(({ command }) => command);
  const titles = [...new Set(read.flatMap(({ snippet }) => snippet.heading?.title ?? []))];
  const under = titles.length > 0 ? `, under ${titles.map((title) => `"${title}"`).join(', ')}` : '';
  const warned = new Set(omitted.filter((command) => command.omitted?.matters).slice(0, MOST_WARNINGS));
  const byReason = new Map<string, Command[]>();
  for (const command of omitted.filter((one) => !warned.has(one))) {
    const reason = command.omitted?.reason ?? '';
    byReason.set(reason, [...(byReason.get(reason) ?? []), command]);
  }
  const notices: Notice[] = [];
  const add = (code: string, level: Notice['level'], [first]: Command[], message: string): void => {
    notices.push({ code, level, message, place: { file, line: first?.line } });
  };
  const listed = (commands: Command[]): string => `${quoted(commands)} (${file}, ${lines(commands)})`;
  if (read.length > 0) {
    add('readme-read', 'info', read, `Steps are read from ${file}, ${lines(read)}${under}.`);
    if (carried.length > 0) add('readme-carried', 'info', carried, `Carried on to later steps: ${listed(carried)}.`);
  }
  if (read.length > 0 && beforeEntering) {
    const { command, folder } = beforeEntering;
    const message = `${file}:${command.line}: ${quoted([command])} follows the clone with no \`cd ${folder}\`. It is run in the clone, but a reader would be outside it.`;
    add('readme-no-cd', 'warning', [command], message);
  }
  for (const command of warned) {
    const message = `${file}:${command.line}: ${quoted([command])} is not run: ${command.omitted?.reason}.`;
    add('readme-not-run', 'warning', [command], message);
  }
  for (const [reason, left] of byReason) add('readme-left-out', 'info', left, `Left out (${reason}): ${listed(left)}.`);
  return notices;
}

/** Calls of scripts that their package lacks, also where they are left out. */
export function staleScripts({ file, instructions, omitted }: Reading, tree: Tree): Notice[] {
  // Where a command that is left out would be typed is known only if the reader stays in one folder.
  const [only, other] = new Set(instructions.map(({ directory }) => directory));
  const leaves = new Set(omitted.filter(({ words }) => words[0] === 'cd').map(({ snippet }) => snippet.heading));
  const listed = omitted.filter(
    ({ omitted: why, snippet: { heading } }) =>
      why?.reason !== FOR_USERS && !leaves.has(heading) && !/^(?:other|none)$/.test(topicOf(heading)),
  );
  const unrun =
    only === undefined || other !== undefined ? [] : listed.map((command) => ({ command, directory: only }));
  return [...instructions, ...unrun].flatMap(({ command: { text, line }, directory }): Notice[] => {
    const missing = missingScript(text, directory, tree);
    const message = `${file}:${line}: ${missing}.`;
    return missing ? [{ code: 'readme-missing-script', level: 'warning', message, place: { file, line } }] : [];
  });
}

export function quoted(commands: Command[]): string {
  const shown = commands.slice(0, MOST_QUOTED).map(({ text }) => {
    const [first = ''] = text.split('\n', 1);
    return `\`${first.slice(0, 60)}${first.length > 60 || first !== text ? '…' : ''}\``;
  });
  return shown.join(', ') + (commands.length > shown.length ? ` and ${commands.length - shown.length} more` : '');
}

/** `lines 3-5, 9` */
function lines(commands: Command[]): string {
  const numbers = [...new Set(commands.map(({ line }) => line))];
  const ranges = numbers.map((line, index) => {
    const [continues, goesOn] = [numbers[index - 1] === line - 1, numbers[index + 1] === line + 1];
    return continues ? (goesOn ? '' : `-${line}`) : `${index > 0 ? ', ' : ''}${line}`;
  });
  return `${numbers.length > 1 ? 'lines' : 'line'} ${ranges.join('')}`;
}
