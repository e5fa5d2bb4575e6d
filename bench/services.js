import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, ratio } from './statistics.js';
import { firstrun, project, scratch, timed } from './workplace.js';

const SCENARIO = { allow: ['install', 'service'], services: { db: 'postgres:16', cache: 'redis' }, steps: ['service'] };
const INSIDE = '/firstrun/toolchains';

// It prints when both have answered. The options that skip writing to disk are the ones that Firstrun uses.
const BY_HAND = `
redis-server --save '' >/dev/null &
initdb -D data --no-sync -A trust -U postgres >/dev/null
postgres -D data -k '' -c fsync=off 2>/dev/null &
until pg_isready -q -h 127.0.0.1 -U postgres && redis-cli ping >/dev/null; do sleep 0.02; done
date +%s%3N`;

export async function services(pairs = 11) {
  const [cwd, state] = [project(SCENARIO), scratch()];
  await firstrun(cwd, { state });
  const store = join(state, 'tools/enforced');
  const bins = readdirSync(store).flatMap((name) => (/-server\.\w+$/.test(name) ? join(INSIDE, name, 'bin') : []));
  const env = { PATH: [...bins, process.env.PATH].join(':') };
  // The programs work only under the path at which they were installed, and PostgreSQL not as root.
  const view = [
    ['--unshare-all', '--uid', '65534', '--dev', '/dev', '--proc', '/proc', '--ro-bind', store, INSIDE],
    ...['/usr', '/bin', '/lib', '/lib64', '/etc'].map((folder) => ['--ro-bind-try', folder, folder]),
  ].flat();
  const { ours, byHand } = await interleave(pairs, {
    async ours() {
      const began = Date.now();
      const [{ startedAt, durationMs }] = (await firstrun(cwd, { state })).scenario.steps;
      return Date.parse(startedAt) + durationMs - began;
    },
    async byHand() {
      const args = [
        ...view,
        '--bind',
        scratch(),
        '/work',
        '--chdir',
        '/work',
        '--die-with-parent',
        'bash',
        '-ec',
        BY_HAND,
      ];
      const began = Date.now();
      return Number((await timed('bwrap', args, { env })).stdout) - began;
    },
  });
  return [ratio('PostgreSQL and Redis ready, to the same servers started by hand', ours, byHand, { most: 2 })];
}
