import { posix } from 'node:path';
import { isInside } from '../../files/paths.ts';
import type { Denial } from './backoff.ts';

/** Paths as the step sees them. */
export interface PathView {
  cwd: string;
  denyRead: readonly string[];
  /** False where the sandbox is known to let a write through, so that a line about it is only text. */
  mayRefuseWrite(path: string): boolean;
}

const MACOS = /Sandbox: (?:[^()]{1,100}\(\d+\) )?deny\(\d+\) (network|file-read|file-write)\S* (.+)/;
const NESTED = /\[SandboxDebug\] (?:Denied by config rule|No matching config rule, denying|User denied): (\S+)/;
const QUOTED = /(?:^|[\s(])['"‘`]([^'"’`]+)['"’`]/g;

export function mayTellOfDenial(text: string): boolean {
  // Apart, since the search for one phrase can skip most characters, and that for several cannot.
  return (
    /read-only file system/i.test(text) ||
    /permission denied/i.test(text) ||
    text.includes('Sandbox: ') ||
    text.includes('SandboxDebug')
  );
}

/** The denial that a line of output tells of. The kernel refuses files without telling the runner. */
export function denialIn(line: string, view: PathView): Denial | undefined {
  if (!mayTellOfDenial(line)) return undefined;
  const [, kind, target] = MACOS.exec(line) ?? [];
  if (target !== undefined) {
    return {
      operation: kind === 'file-read' || kind === 'file-write' ? kind : 'network-connect',
      target: target.trim(),
    };
  }
  const host = NESTED.exec(line)?.[1];
  if (host !== undefined) return { operation: 'network-connect', target: host };

  const written = pathsIn(line, 'read-only file system', view).at(-1);
  if (written !== undefined && view.mayRefuseWrite(written)) return { operation: 'file-write', target: written };
  const read = pathsIn(line, 'permission denied', view).find((path) =>
    view.denyRead.some((denied) => isInside(denied, path)),
  );
  return read === undefined ? undefined : { operation: 'file-read', target: read };
}

// Programs either quote the path, or put it right before the error: `open /x: read-only file system`.
function pathsIn(line: string, error: string, { cwd }: PathView): string[] {
  const at = line.toLowerCase().indexOf(error);
  if (at === -1) return [];
  const quoted = [...line.matchAll(QUOTED)].flatMap((match) => match[1] ?? []);
  const before = line.slice(0, at);
  const word = before.endsWith(': ') ? (before.slice(0, -2).split(' ').at(-1) ?? '') : '';
  const bare = /^(?:|E[A-Z]+|[Ee]rror)$/.test(word) ? [] : [word];
  return (quoted.length > 0 ? quoted : bare).map((path) => posix.resolve(cwd, path));
}
