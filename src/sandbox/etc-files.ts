import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, resolve } from 'node:path';
import { isSystem } from './toolchains.ts';

export const USER_NAME = 'firstrun';

/** The files that point a step's resolver at the gate and give its user a name, by where they are mounted. */
export function etcFiles({ uid, gid }: { uid: number; gid: number }, home: string, shell: string): [string, string][] {
  const files = {
    'resolv.conf': 'nameserver 127.0.0.1\n',
    hosts: `127.0.0.1 localhost ${hostname()}\n::1 localhost ip6-localhost\n`,
    'nsswitch.conf': 'passwd: files\ngroup: files\nhosts: files dns\nservices: files\nprotocols: files\n',
    passwd: `root:x:0:0::/root:/bin/sh\n${USER_NAME}:x:${uid}:${gid}::${home}:${shell}\nnobody:x:65534:65534::/:/bin/false\n`,
    group: `root:x:0:\n${USER_NAME}:x:${gid}:\nnogroup:x:65534:\n`,
  };
  return Object.entries(files).flatMap(([name, content]): [string, string][] => {
    const target = mountPoint(`/etc/${name}`);
    // A read-only system folder has no room for a file that it lacks.
    return isSystem(target) && !existsSync(target) ? [] : [[target, content]];
  });
}

// resolv.conf is often a link into /run, which steps do not have. The file goes where the link leaves the system.
function mountPoint(start: string): string {
  let path = start;
  for (let hops = 0; hops < 40 && isSystem(path); hops++) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    path = resolve(dirname(path), readlinkSync(path));
  }
  return path;
}
