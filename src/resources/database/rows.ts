import type { Rows } from './engine.ts';

export type Cell = string | number | bigint | Uint8Array | null;

const MAX_ROWS = 100;
const MAX_CELL = 1000;

export function addRow(result: Rows, read: () => Cell[]): void {
  result.count += 1;
  if (result.count > MAX_ROWS) return;
  // A long value is left out whole, as half a secret would not be masked.
  const cells = read().map((value) => {
    if (value === null) return 'NULL';
    if (typeof value === 'object') return `(${value.length} bytes)`;
    const text = String(value);
    return text.length > MAX_CELL ? `(${text.length} characters)` : text;
  });
  result.rows.push(cells);
}

export function formatRows({ columns, rows, count }: Rows): string {
  if (columns.length === 0) return '';
  const shown = count > rows.length ? `, of which ${rows.length} are shown` : '';
  const lines = [columns, ...rows].map((cells) => cells.join(' | '));
  return `${lines.join('\n')}\n(${count} ${count === 1 ? 'row' : 'rows'}${shown})\n`;
}
