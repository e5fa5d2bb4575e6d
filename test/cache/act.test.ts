import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startAct } from '../support/act.ts';
import { commit, makeRepo } from '../support/repo.ts';
import { describeWith } from '../support/tools.ts';
import { lockedApp } from './app.ts';

const SLOW_MS = 300_000;

describeWith(['act', 'bwrap'], "GitHub's cache, as act serves it", () => {
  const app = makeRepo({ 'README.md': '' });
  let act;
  beforeAll(async () => {
    act = await startAct({ repos: { 'acme/app': app } });
    const { tarball, integrity } = await act.registry.call('publish', { name: 'greeting' }, { 'index.js': '' });
    commit(app, lockedApp({ greeting: { resolved: tarball, integrity } }));
  });
  afterAll(() => act?.close());

  async function restored(inputs = {}, event = 'push') {
    const run = await act.runAction({ allow: 'install', ...inputs }, { repository: 'acme/app', event });
    const [scenario] = JSON.parse(run.artifacts[0].files['report.json']).scenarios;
    expect(scenario.verdict).toBe('passed');
    expect(scenario.notices.filter(({ code }) => code === 'cache')).toEqual([]);
    expect(run.summary.includes('The cache served the install')).toBe(scenario.cache !== undefined);
    return scenario.cache?.restored;
  }

  test(
    'serves the second run, but not a scheduled one or one with cache: false',
    async () => {
      expect(await restored()).toBeUndefined();
      expect(await restored()).toBe(1);
      expect(await restored({ cache: false })).toBeUndefined();
      expect(await restored({}, 'schedule')).toBeUndefined();
    },
    SLOW_MS,
  );

  test(
    'gets nothing from an install that had a secret',
    async () => {
      const inputs = {
        config: 'scenarios: { main: { secrets: { KEY: KEY } } }',
        secrets: 'KEY=some-secret-value',
      };
      await restored(inputs);
      expect(await restored(inputs)).toBeUndefined();
    },
    SLOW_MS,
  );

  test.each([
    ['repository/npm', 1],
    ['x7Kp2mQ9vLz4Rt8WbN3c', undefined],
  ])(
    'gets packages beside a registry at /%s/ only if that is no token',
    async (path, packages) => {
      const inputs = { config: `scenarios: { main: { env: { MIRROR: "https://npm.example.com/${path}/" } } }` };
      await restored(inputs);
      expect(await restored(inputs)).toBe(packages);
    },
    SLOW_MS,
  );
});
