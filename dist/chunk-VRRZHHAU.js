import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/scenario/units.ts
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DURATION_UNITS = [
  [/^ms$/, 1],
  [/^(?:s|secs?|seconds?)$/, SECOND],
  [/^(?:m|mins?|minutes?)$/, MINUTE],
  [/^(?:h|hrs?|hours?)$/, HOUR]
];
var SIZE_UNITS = ["B", "KB", "MB", "GB", "TB"];
function parseDuration(text) {
  const parts = [...text.toLowerCase().matchAll(/\s*(\d+(?:\.\d+)?)\s*([a-z]+)\s*/gy)];
  if (parts.length === 0 || parts.map(([part]) => part).join("").length !== text.length) return void 0;
  let total = 0;
  for (const [, amount, unit = ""] of parts) {
    total += Number(amount) * (DURATION_UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN);
  }
  return Number.isFinite(total) ? Math.round(total) : void 0;
}
function parseSize(text) {
  if (text.trim() === "0") return 0;
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)\s*([KMGT]?B)$/.exec(text.trim().toUpperCase()) ?? [];
  const bytes = Math.round(Number(amount) * 1e3 ** SIZE_UNITS.indexOf(unit));
  return Number.isFinite(bytes) ? bytes : void 0;
}
function formatDuration(ms) {
  if (Math.round(ms) < SECOND) return `${Math.round(ms)}ms`;
  const tenths = Math.round(ms / 100);
  if (tenths < 600) return `${tenths / 10}s`;
  const seconds = Math.round(ms / SECOND);
  return seconds < 3600 ? inTwoUnits(seconds, "m", "s") : inTwoUnits(Math.round(ms / MINUTE), "h", "m");
}
function formatSize(bytes) {
  const scaled = (power2) => Math.round(bytes / 1e3 ** power2 * 10) / 10;
  let power = 0;
  while (scaled(power) >= 1e3 && power < SIZE_UNITS.length - 1) power += 1;
  return `${scaled(power)}${SIZE_UNITS[power]}`;
}
function inTwoUnits(count, large, small) {
  const whole = `${Math.floor(count / 60)}${large}`;
  return count % 60 === 0 ? whole : `${whole} ${count % 60}${small}`;
}

export {
  parseDuration,
  parseSize,
  formatDuration,
  formatSize
};
