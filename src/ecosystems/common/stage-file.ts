import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes a tool's settings into a step's HOME. What the scenario has staged there wins, and no link is followed. */
export function stageFile(home: string, path: string, text: string): void {
  let at = home;
  for (const name of path.split('/').slice(0, -1)) {
    at = join(at, name);
    const stats = lstatSync(at, { throwIfNoEntry: false });
    if (stats === undefined) mkdirSync(at);
    else if (!stats.isDirectory()) return;
  }
  const file = join(home, path);
  if (!lstatSync(file, { throwIfNoEntry: false })) writeFileSync(file, text, { flag: 'wx' });
}
