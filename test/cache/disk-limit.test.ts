import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cliJson } from '../support/cli.ts';
import { makeJsProject } from '../support/js-project.ts';
import { commit } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { startWatchedRegistry } from './registry.ts';

const SLOW_MS = 300_000;

let registry;
beforeAll(async () => {
  registry = await startWatchedRegistry();
  // 8MB on disk, and 6MB as an archive.
  await registry.publish({ name: 'bulky' }, { 'index.js': randomBytes(6_000_000).toString('base64') });
});
afterAll(() => registry.close());

test.each([
  ['npm', 'its archive', {}, '12MB', 'disk-limit'],
  ['pnpm', 'its store', { '.npmrc': 'package-import-method=copy' }, '12MB', 'disk-limit'],
  ['pnpm', 'a linked file once', { '.npmrc': 'package-import-method=hardlink' }, '12MB', undefined],
  ['yarn-classic', 'no mirror', {}, '25MB', undefined],
])(
  'max-disk counts with %s %s, whether the cache is off, cold or warm',
  async (kind, _, files, limit, trigger) => {
    const project = await makeJsProject(kind, { registry, dependencies: { bulky: '1.0.0' }, files });
    const run = async (stateDir, ...flags) => {
      const options = { cwd: project.repo, env: project.envWithManager, stateDir };
      const { scenario } = await cliJson(['run', '--allow=install', ...flags], options);
      return [scenario.verdict, scenario.steps[0].watchdog.trigger, scenario.cache?.restored];
    };
    const filled = scratch();
    await run(filled);
    commit(project.repo, { '.github/firstrun.yml': { scenarios: { main: { watchdog: { 'max-disk': limit } } } } });

    const outcome = [trigger ? 'failed' : 'passed', trigger];
    expect(await run(filled)).toEqual([...outcome, 1]);
    expect(await run(scratch())).toEqual([...outcome, undefined]);
    expect(await run(scratch(), '--no-cache')).toEqual([...outcome, undefined]);
  },
  SLOW_MS,
);
