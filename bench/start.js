import { fileURLToPath } from 'node:url';
import { peerCommand } from './peer.js';
import { interleave, ratio } from './statistics.js';
import { firstrun, newInstallation, project, scratch, timed } from './workplace.js';

const FURTHER_STEPS = 40;

export async function start(pairs = 21) {
  const folder = emptySteps(1);
  const peer = peerCommand('true');
  const state = scratch();
  // With the round that is dropped, it is the second run that keeps the bytecode.
  await firstrun(folder, { state });
  const { first, later, theirs } = await interleave(pairs, {
    first: async () => (await firstrun(folder, { cli: newInstallation() })).ms,
    later: async () => (await firstrun(folder, { state })).ms,
    theirs: async () => (await peer()).ms,
  });
  return [
    ratio("a machine's first run of one empty step, to the peer's command line", first, theirs, { most: 0.8 }),
    ratio('a later run there', later, theirs, { most: 0.8 }),
  ];
}

export async function step(pairs = 11) {
  const [short, long] = [emptySteps(1), emptySteps(1 + FURTHER_STEPS)];
  const library = [fileURLToPath(new URL('peer-library.js', import.meta.url)), String(FURTHER_STEPS)];
  const { ours, theirs } = await interleave(pairs, {
    ours: async () => ((await firstrun(long)).ms - (await firstrun(short)).ms) / FURTHER_STEPS,
    theirs: async () => Number((await timed(process.execPath, library, { cwd: scratch() })).stdout),
  });
  return [ratio("each further step, to the peer's library", ours, theirs, { most: 0.5 })];
}

function emptySteps(length) {
  const steps = Array.from({ length }, (_, index) => ({ id: `step-${index}`, action: 'script', run: 'true' }));
  return project({ allow: ['script'], steps });
}
