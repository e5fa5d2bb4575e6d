/**
 * Python's dialect of INI, by section and lower-case key: a colon can stand for the equals sign, and an indented line continues a
 * value.
 */
export function parseIni(text: string): Record<string, Record<string, string[]>> {
  const sections = new Map<string, Map<string, string[]>>();
  let section = new Map<string, string[]>();
  let lines: string[] | undefined;
  let keyIndent = 0;
  for (const line of text.split(/\r\n?|\n/)) {
    const indent = line.search(/\S/);
    if (indent < 0 || /^\s*[#;]/.test(line)) continue;
    if (lines && indent > keyIndent) {
      lines.push(line.trim());
      continue;
    }
    const name = /^\s*\[(.*)\]/.exec(line)?.[1];
    const [, key, value = ''] = /^\s*([\w.-]+)\s*[=:](.*)/.exec(line) ?? [];
    [lines, keyIndent] = [key === undefined ? undefined : [value.trim()].filter(Boolean), indent];
    if (name !== undefined) sections.set(name, (section = sections.get(name) ?? new Map<string, string[]>()));
    if (key && lines) section.set(key.toLowerCase(), lines);
  }
  return Object.fromEntries([...sections].map(([name, keys]) => [name, Object.fromEntries(keys)]));
}
