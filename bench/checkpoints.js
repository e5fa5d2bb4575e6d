import { join } from 'node:path';
import { interleave, ratio } from './statistics.js';
import { firstrun, project, remove, scratch, timed } from './workplace.js';

const FOLDERS = 500;
const FILES_EACH = 100;

export async function checkpoints(pairs = 5) {
  const files = {};
  for (let index = 0; index < FOLDERS * FILES_EACH; index++) {
    files[`data/${index % FOLDERS}/${Math.floor(index / FOLDERS)}.txt`] = `${index}\n`.repeat(100);
  }
  const folder = project(scenario(), files);
  const { ours, copy } = await interleave(pairs, {
    ours: async () => costsOf((await firstrun(folder)).scenario.steps),
    async copy() {
      const to = scratch();
      const { ms } = await timed('cp', ['-a', join(folder, 'data'), to]);
      remove(to);
      return ms;
    },
  });
  const of = (name) => ours.map((costs) => costs[name]);
  return [
    ratio('second checkpoint among 50,000 files, to `cp -a`', of('checkpoint'), copy, { most: 0.2 }),
    ratio('rollback among 50,000 files, to `cp -a`', of('rollback'), copy, { most: 0.2 }),
  ];
}

function scenario() {
  const change = 'for n in {1..10}; do echo changed >> "data/$n/$n.txt"; done';
  const isBack = 'for n in {1..10}; do [ "$(grep -c changed "data/$n/$n.txt")" = 1 ]; done';
  return {
    allow: ['script'],
    steps: [
      { id: 'first', action: 'script', run: change, checkpoint: true },
      { id: 'second', action: 'script', run: change, checkpoint: true },
      { action: 'rollback', to: 'second' },
      { id: 'check', action: 'script', run: isBack },
    ],
  };
}

// A checkpoint is taken between the end of one step and the start of the next.
function costsOf([first, second, rollback]) {
  const checkpoint = Date.parse(second.startedAt) - Date.parse(first.startedAt) - first.durationMs;
  return { checkpoint, rollback: rollback.durationMs };
}
