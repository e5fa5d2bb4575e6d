import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe } from '@jest/globals';

/** `describe` for a suite that needs programs, or files by absolute path. It says which are missing; under .ci/run that is an error. */
export function describeWith(tools, name, body) {
  const missing = tools.filter((tool) =>
    tool.startsWith('/') ? !existsSync(tool) : spawnSync('sh', ['-c', 'command -v "$0"', tool]).status !== 0,
  );
  if (missing.length === 0) return describe(name, body);
  const message = `${name}: needs ${missing.join(' and ')}`;
  if (process.env.FIRSTRUN_TEST_NO_SKIP) throw new Error(message);
  process.stderr.write(`Skipped ${message}\n`);
  return describe.skip(name, body);
}
