import { expect, test } from '@jest/globals';
import { setup, sh } from '../plan/readme/readmes.ts';
import { CONDA_FORGE, describeWith } from '../support/tools.ts';
import { SLOW_MS, useToolStore } from './store.ts';

const COMPOSE = `services:
  app: { build: . }
  cache:
    image: redis:7
    command: redis-server --requirepass \${PASSWORD}
    ports: ["6380:6379"]
`;

describeWith(['bwrap', CONDA_FORGE], "a README's `docker compose up`", () => {
  const store = useToolStore();
  const run = async (...lines) => {
    const files = { 'README.md': setup(sh(...lines)), 'compose.yaml': COMPOSE, '.env.example': 'PASSWORD=hush\n' };
    return (await store.run({ steps: 'readme' }, { files })).scenario;
  };

  test(
    'starts the server that the file describes, and lists what it does not start',
    async () => {
      const ping = (address) => `redis-cli ${address} -a hush ping | grep PONG`;
      const scenario = await run('docker compose up -d', ping('-p 6380'), ping('-h cache -p 6379'));
      expect(scenario.steps.map(({ id, status }) => `${id} ${status}`)).toEqual([
        'service passed',
        'script passed',
        'script-2 passed',
      ]);
      expect(scenario.notProved).toContainEqual(expect.objectContaining({ code: 'service-not-started' }));
    },
    SLOW_MS,
  );

  test(
    'is no pass by itself',
    async () => {
      const { steps, verdict } = await run('docker compose up -d cache', './server &');
      expect([steps.map(({ status }) => status), verdict]).toEqual([['passed', 'blocked'], 'blocked']);
    },
    SLOW_MS,
  );

  test('fails where the service has been renamed', async () => {
    const { verdict, reason } = await run('docker compose up -d redis', './check');
    expect([verdict, reason]).toEqual(['failed', expect.stringContaining('has no service "redis"')]);
  });
});
