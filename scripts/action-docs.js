import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const manifestUrl = new URL('../action.yml', import.meta.url);
const pageUrl = new URL('../docs/action.md', import.meta.url);

/** `page` with the tables between its `<!-- inputs -->` and `<!-- outputs -->` marks made anew from `manifest`. */
export function withTables(page, manifest) {
  const { inputs, outputs } = parse(manifest);
  const inputRows = Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]);
  const outputRows = Object.entries(outputs).map(([name, output]) => [code(name), output.description]);
  const withInputs = fill(page, 'inputs', ['Input', 'Default', 'Meaning'], inputRows);
  return fill(withInputs, 'outputs', ['Output', 'Meaning'], outputRows);
}

function fill(page, mark, header, rows) {
  const section = new RegExp(`<!-- ${mark} -->.*<!-- /${mark} -->`, 's');
  if (!section.test(page)) throw new Error(`docs/action.md has no <!-- ${mark} --> section.`);
  const lines = [header, header.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`,
  );
  return page.replace(section, () => [`<!-- ${mark} -->`, '', ...lines, '', `<!-- /${mark} -->`].join('\n'));
}

function code(value) {
  return value === undefined ? '' : `\`${value}\``;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(pageUrl, withTables(readFileSync(pageUrl, 'utf8'), readFileSync(manifestUrl, 'utf8')));
}
