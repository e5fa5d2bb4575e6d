export const MOST_ROWS = 100;
const LONGEST_TEXT = 500;
const LONGEST_BLOCK = 60;

/** GitHub makes links, mentions and emoji of these even where they are escaped. Only code is exempt. */
const SELF_LINKING = /:\/\/|www\.|@|:[\w+-]+:|#\d/i;

/** Any text as one line that reads as itself in a paragraph, a heading or a table cell. */
export function text(value: string): string {
  return oneLine(value)
    .split(' ')
    .map((word) => (SELF_LINKING.test(word) ? code(word) : escapeMarkup(word)))
    .join(' ')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Any text as inline code, also in a table cell. */
export function code(value: string): string {
  const line = oneLine(value);
  if (!line) return '';
  // Inside backticks, a bar needs a backslash in a table and must have none elsewhere.
  if (line.includes('|')) return `<code>${escapeMarkup(line).replace(/[:.]/g, '\\$&')}</code>`;
  return inBackticks(line);
}

/** One line, in more backticks than it holds. */
export function inBackticks(line: string): string {
  const ticks = '`'.repeat(longestTickRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** Any lines as a fenced block that they cannot close. */
export function block(lines: string[], language = 'text'): string {
  const all = lines.flatMap((line) => line.split(/\r\n|[\r\n]/));
  const body = [...all.slice(0, LONGEST_BLOCK).map(clip), ...(all.length > LONGEST_BLOCK ? ['…'] : [])].join('\n');
  const fence = '`'.repeat(Math.max(3, longestTickRun(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

/** The cells are Markdown already. */
export function tableBlocks(header: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [header, header.map(() => '---'), ...rows.slice(0, MOST_ROWS)].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  const rest = rows.length > MOST_ROWS ? [`${rows.length - MOST_ROWS} more rows are in \`report.json\`.`] : [];
  return [lines.join('\n'), ...rest];
}

function escapeMarkup(value: string): string {
  return value.replace(/[\\`*_[\]<>|~&#$]/g, '\\$&');
}

function oneLine(value: string): string {
  return clip(value.replace(/[\s\p{Cc}]+/gu, ' ').trim());
}

function clip(value: string): string {
  return value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value;
}

function longestTickRun(value: string): number {
  return (value.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
