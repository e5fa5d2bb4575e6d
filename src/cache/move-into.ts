import { lstatSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Moves what `from` holds into `to`, where no process may be at work. It follows no link, and keeps what is there unless `replacesFiles`. */
export function moveInto(from: string, to: string, replacesFiles = false): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    const there = lstatSync(target, { throwIfNoEntry: false });
    if (there === undefined || (replacesFiles && there.isFile() && entry.isFile())) renameSync(source, target);
    else if (there.isDirectory() && entry.isDirectory()) moveInto(source, target, replacesFiles);
  }
}

/** Writes files, by their paths, below a folder that no step can see. */
export function writeBelow(folder: string, files: Record<string, string | Buffer>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
