import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/resources/database/rows.ts
var MAX_ROWS = 100;
var MAX_CELL = 1e3;
function addRow(result, read) {
  result.count += 1;
  if (result.count > MAX_ROWS) return;
  const cells = read().map((value) => {
    if (value === null) return "NULL";
    if (typeof value === "object") return `(${value.length} bytes)`;
    const text = String(value);
    return text.length > MAX_CELL ? `(${text.length} characters)` : text;
  });
  result.rows.push(cells);
}
function formatRows({ columns, rows, count }) {
  if (columns.length === 0) return "";
  const shown = count > rows.length ? `, of which ${rows.length} are shown` : "";
  const lines = [columns, ...rows].map((cells) => cells.join(" | "));
  return `${lines.join("\n")}
(${count} ${count === 1 ? "row" : "rows"}${shown})
`;
}

export {
  addRow,
  formatRows
};
