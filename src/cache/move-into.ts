import { lstatSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Moves what `from` holds into `to`, where no process may be at work, and returns the new paths. It follows no link, and
 * keeps what is there unless `replacesFiles`.
 */
export function moveInto(from: string, to: string, replacesFiles = false): string[] {
  return readdirSync(from, { withFileTypes: true }).flatMap((entry) => {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    const there = lstatSync(target, { throwIfNoEntry: false });
    if (there?.isDirectory() && entry.isDirectory()) return moveInto(source, target, replacesFiles);
    if (there && !(replacesFiles && there.isFile() && entry.isFile())) return [];
    renameSync(source, target);
    return target;
  });
}

/** Writes files, by their paths, below a folder that no step can see. */
export function writeBelow(folder: string, files: Record<string, string | Buffer>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
