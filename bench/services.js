import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, ratio } from './statistics.js';
import { firstrun, project, scratch, timed } from './workplace.js';

const SCENARIO = { allow: ['install', 'service'], services: { db: 'postgres:16', cache: 'redis' }, steps: ['service'] };

// It prints when both answered. The options that skip writing to disk are the ones that Firstrun uses.
const BY_HAND = `
redis-server --port 46379 --bind 127.0.0.1 --save '' >/dev/null &
initdb -D data --no-sync -A trust -U postgres >/dev/null
postgres -D data -p 45432 -h 127.0.0.1 -k '' -c fsync=off 2>/dev/null &
until pg_isready -q -h 127.0.0.1 -p 45432 -U postgres && redis-cli -p 46379 ping >/dev/null; do sleep 0.02; done
date +%s%3N
kill $(jobs -p)
wait`;

export async function services(pairs = 11) {
  const [cwd, state] = [project(SCENARIO), scratch()];
  await firstrun(cwd, { state });
  const store = join(state, 'tools/enforced');
  const bins = readdirSync(store, { recursive: true }).filter((path) =>
    /^[^@]+\/installs\/[^/]+\/[\d.]+\/bin$/.test(path),
  );
  const env = { PATH: [...bins.map((bin) => join(store, bin)), process.env.PATH].join(':') };
  const { ours, byHand } = await interleave(pairs, {
    async ours() {
      const began = Date.now();
      const [{ startedAt, durationMs }] = (await firstrun(cwd, { state })).scenario.steps;
      return Date.parse(startedAt) + durationMs - began;
    },
    async byHand() {
      const began = Date.now();
      // PostgreSQL does not run as root.
      const args = ['--map-user=1000', 'bash', '-ec', BY_HAND];
      return Number((await timed('unshare', args, { cwd: scratch(), env })).stdout) - began;
    },
  });
  return [ratio('PostgreSQL and Redis ready, to the same servers started by hand', ours, byHand, { most: 2 })];
}
