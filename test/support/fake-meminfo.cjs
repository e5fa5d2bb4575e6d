// Preloaded into the command line: a machine of FAKE_MEMORY_MB, of which FAKE_TAKEN_MB are in use before any step runs.
// The rest is filled by what the command line's descendants really hold, so no test comes near the real machine's limit.
const fs = require('node:fs');

const { readFileSync } = fs;
const read = (path) => {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
};
const heldBelow = (pid) =>
  (read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? []).reduce(
    (kB, child) =>
      kB + Number(/^Pss_Anon:\s+(\d+)/m.exec(read(`/proc/${child}/smaps_rollup`))?.[1] ?? 0) + heldBelow(child),
    0,
  );

fs.readFileSync = (path, ...rest) => {
  if (path !== '/proc/meminfo') return readFileSync(path, ...rest);
  const [total, taken] = [process.env.FAKE_MEMORY_MB, process.env.FAKE_TAKEN_MB ?? 0].map((MB) =>
    Math.round(MB / 0.001024),
  );
  return `MemTotal: ${total} kB\nMemAvailable: ${Math.max(0, total - taken - heldBelow(process.pid))} kB\n`;
};
