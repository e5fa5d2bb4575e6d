import { checkCount, MAX_FILE_BYTES, MAX_PACKAGES } from '../../files/limits.ts';
import { checkLines, checkParts } from '../../files/shape.ts';
import type { Tree } from '../../files/tree.ts';

export interface GemSource {
  /** `GEM`, `GIT`, `PATH` or `PLUGIN SOURCE`. */
  kind: string;
  remotes: string[];
  revision?: string;
}

export interface Lockfile {
  file: string;
  /** A gem that is built for one platform has that after its version, as in `1.16.0-x86_64-linux`. */
  gems: { name: string; version: string; source: GemSource; line: number }[];
  platforms: string[];
  /** The gems that have one, as `name (version)`. */
  checksums: Set<string>;
  hasConflicts: boolean;
}

const SOURCES = /^(?:GEM|GIT|PATH|PLUGIN SOURCE)$/;

export function lockfileOf(gemfile: string): string {
  return gemfile.replace(/\.rb$|$/, (ending) => (ending ? '.locked' : '.lock'));
}

export function readLockfile(tree: Tree, gemfile: string): Lockfile | undefined {
  const file = lockfileOf(gemfile);
  const text = tree.read(file, MAX_FILE_BYTES);
  if (text === undefined) return undefined;
  checkLines(file, text);
  checkParts(file, text);
  const lock: Lockfile = { file, gems: [], platforms: [], checksums: new Set(), hasConflicts: false };
  let source: GemSource = { kind: '', remotes: [] };
  for (const [index, whole] of text.split('\n').entries()) {
    const line = whole.trimEnd();
    if (line.startsWith('<<<<<<<')) lock.hasConflicts = true;
    else if (/^[A-Z]/.test(line)) source = { kind: line, remotes: [] };
    else if (source.kind === 'PLATFORMS' && line) lock.platforms.push(line.trim());
    else if (source.kind === 'CHECKSUMS' && line.includes(' sha256='))
      lock.checksums.add(line.trim().split(' ', 2).join(' '));
    else if (line.startsWith('  remote: ')) source.remotes.push(line.slice('  remote: '.length));
    else if (line.startsWith('  revision: ')) source.revision = line.slice('  revision: '.length);
    else if (SOURCES.test(source.kind)) {
      const [, name, version = ''] = /^ {4}(\S+) \((\S+)\)$/.exec(line) ?? [];
      if (name) checkCount(file, lock.gems.push({ name, version, source, line: index + 1 }), MAX_PACKAGES, 'packages');
    }
  }
  return lock;
}
