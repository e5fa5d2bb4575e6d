import { posix } from 'node:path';

/** The extensions of the files that are read. */
export const EXTENSION = '(?:md|markdown|mdx|rst|adoc|asciidoc)';

/** The headings, code and spans of a file as Markdown, each on the line where it stood. */
export function asMarkdown(file: string, text: string): string {
  const extension = posix.extname(file).toLowerCase();
  if (extension === '.rst') return fromRestructuredText(text.split('\n')).join('\n');
  return /^\.a(?:scii)?doc$/.test(extension) ? fromAsciiDoc(text.split('\n')).join('\n') : text;
}

function fromRestructuredText(lines: string[]): string[] {
  const indentOf = (index: number): number => lines[index]?.search(/\S/) ?? 0;
  const isRule = (line = ''): boolean =>
    /^(?:={3,}|-{3,}|~{3,}|\^{3,}|\*{3,}|#{3,}|\+{3,}|"{3,})$/.test(line.trimEnd());
  /** A style's rank is the order in which it first appears. */
  const styles: string[] = [];
  const output = lines.map((line) => (isRule(line) ? '' : line.trimStart()));
  for (let index = 0; index < lines.length; index++) {
    const line = (lines[index] ?? '').trim();
    if (line !== '' && !isRule(line) && isRule(lines[index + 1])) {
      const style = `${lines[index + 1]?.[0]}${isRule(lines[index - 1])}`;
      if (!styles.includes(style)) styles.push(style);
      output[index] = `${'#'.repeat(Math.min(styles.indexOf(style) + 1, 6))} ${line}`;
    }
    const directive = /^\.\. (?:code|code-block|sourcecode):: *(\S*)/.exec(line);
    if (!directive && (!line.endsWith('::') || line.startsWith('.. '))) continue;
    let start = index + 1;
    while (directive && /^\s+:[\w-]+:/.test(lines[start] ?? '')) output[start++] = '';
    if (indentOf(start) >= 0) continue;
    const margin = indentOf(start + 1);
    if (margin <= indentOf(index)) continue;
    let end = start + 1;
    for (; end < lines.length && (indentOf(end) < 0 || indentOf(end) >= margin); end++)
      output[end] = lines[end]?.slice(margin) ?? '';
    output[index] = directive ? '' : line.slice(0, -1);
    // The blank lines around the code become its fences.
    output[start] = `\`\`\`${directive?.[1] ?? ''}`;
    if (end < lines.length) output[end - 1] = '```';
    index = end - 1;
  }
  return output;
}

function fromAsciiDoc(lines: string[]): string[] {
  let isCode = false;
  return lines.map((line, index) => {
    if (/^(?:-{4,}|\.{4,}|```\w*)$/.test(line.trimEnd())) {
      isCode = !isCode;
      const language = /^\[source, ?(\w+)/.exec(lines[index - 1] ?? '')?.[1] ?? '';
      return line.startsWith('`') ? line : `\`\`\`${isCode ? language : ''}`;
    }
    if (isCode) return line;
    // An indented line is code too.
    if (/^(?:\[source\b|\+$)/.test(line)) return '';
    return line.replace(/^={1,6}(?= )/, (marks) => '#'.repeat(marks.length)).replace(/^ {1,3}(?=[\w$.])/, '    ');
  });
}
