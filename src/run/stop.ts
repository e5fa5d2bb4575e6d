import type { ProcessTree } from '../sandbox/sandbox.ts';

const GRACE_MS = 5000;
/** GitHub's runner gives a cancelled step 7.5 s, and the record must be written within them. */
export const CANCEL_GRACE_MS = 3000;
const GIVE_UP_MS = 10_000;

/** Asks a tree to end, then makes it. False where something outlived even SIGKILL. */
export async function stopTree(tree: ProcessTree, graceMs: number = GRACE_MS): Promise<boolean> {
  // Held still meanwhile, so that no process forked just then misses it. That also ends a pause.
  for (const signal of ['SIGSTOP', 'SIGTERM', 'SIGCONT'] as const) tree.signal(signal);
  if (await endsWithin(tree, graceMs)) return true;
  return killTree(tree);
}

export async function killTree(tree: ProcessTree): Promise<boolean> {
  tree.signal('SIGKILL');
  if (await endsWithin(tree, GIVE_UP_MS)) return true;
  tree.abandon();
  return false;
}

async function endsWithin(tree: ProcessTree, ms: number): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, ms, false)));
  return Promise.race([tree.ended.then(() => true), late]).finally(() => clearTimeout(timer));
}
