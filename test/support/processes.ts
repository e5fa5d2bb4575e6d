import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A word to put into a fixture's command line, by which its processes can be found. */
export function marker() {
  return `marker-${randomUUID()}`;
}

/** The living processes whose command line holds `word`. */
export function processesWith(word) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
      const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return command.includes(word) ? [{ pid: Number(pid), parent: Number(parent), state, command }] : [];
    } catch {
      return [];
    }
  });
}

/** Polls until `look` returns something, and returns that. */
export async function until(look) {
  for (let turn = 0; turn < 3000; turn++) {
    const found = await look();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`Never came true: ${String(look)}`);
}
