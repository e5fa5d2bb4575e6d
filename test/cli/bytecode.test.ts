import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scenarioRepo, script } from '../support/cli.ts';
import { dist, scratch } from '../support/scratch.ts';

/** A copy of the command line that has run twice. */
function installation() {
  const [folder, cwd] = [scratch(), scenarioRepo(script('true'))];
  cpSync(dist, folder, { recursive: true, filter: (path) => !path.includes('.cache') });
  const env = { PATH: process.env.PATH, HOME: scratch(), NODE_V8_COVERAGE: '' };
  const call = (...args) =>
    execFileSync(process.execPath, [join(folder, 'cli.js'), ...args], { cwd, env, encoding: 'utf8' });
  expect(call('run')).toContain('Passed');
  const cache = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.cache')),
  );
  expect(statSync(cache).size).toBe(0);
  call('run');
  return { folder, call, cache };
}

test('later runs use the bytecode that the second one kept', () => {
  const { call, cache } = installation();
  const { ino, size } = statSync(cache);
  expect(size).toBeGreaterThan(100_000);
  expect(call('run')).toContain('Passed');
  expect(statSync(cache).ino).toBe(ino);
});

test('damaged bytecode is replaced', () => {
  const { call, cache } = installation();
  const damaged = readFileSync(cache).fill(7, 5000, 90_000);
  writeFileSync(cache, damaged);
  expect(call('run')).toContain('Passed');
  expect(readFileSync(cache).subarray(5000, 90_000).equals(damaged.subarray(5000, 90_000))).toBe(false);
});

test('an upgrade of the same length is not taken for the old program', () => {
  const { folder, call } = installation();
  const program = join(folder, 'commands.js');
  writeFileSync(program, readFileSync(program, 'utf8').replace('list the runs in', 'LIST THE RUNS IN'));
  expect(call('--help')).toContain('LIST THE RUNS IN');
});
