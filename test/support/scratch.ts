import { chmodSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const testRoot = process.env.FIRSTRUN_TEST_ROOT;
export const dist = join(testRoot, 'dist');

/** A new folder that goes when the test run ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(testRoot, 'scratch-'));
  chmodSync(folder, 0o755);
  writeFiles(folder, files);
  return folder;
}

/** Objects are written as JSON, and text that starts with #! is executable. */
export function writeFiles(folder, files) {
  for (const [name, value] of Object.entries(files)) {
    const path = join(folder, name);
    const content = typeof value === 'string' || Buffer.isBuffer(value) ? value : `${JSON.stringify(value, null, 2)}\n`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }
}
