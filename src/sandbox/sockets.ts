import { readlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { orUndefined } from '../errors/errors.ts';
import { namesIn } from '../files/paths.ts';
import { processFolders } from './footprint.ts';

export interface TcpSocket {
  localPort: number;
  remotePort: number;
  /** The last four bytes of each address, in the kernel's hexadecimal. */
  local: string;
  remote: string;
  listening: boolean;
  inode: string;
}

/** The TCP sockets in the network namespace of `pid`. */
export async function readTcpTable(pid: number, family: 'tcp' | 'tcp6'): Promise<TcpSocket[]> {
  const text = await readFile(`/proc/${pid}/net/${family}`, 'latin1').catch(() => '');
  return text
    .split('\n')
    .slice(1, -1)
    .map((row) => {
      const [, local = '', remote = '', state, , , , , , inode = ''] = row.trim().split(/\s+/);
      const port = (address: string): number => Number.parseInt(address.slice(-4), 16);
      return {
        localPort: port(local),
        remotePort: port(remote),
        local: local.slice(-13, -5),
        remote: remote.slice(-13, -5),
        listening: state === '0A',
        inode,
      };
    });
}

/** Which process of a step holds each socket, as that process's folder in the step's own /proc. */
export function socketHolders(initPid: number): Map<string, string> {
  const holders = new Map<string, string>();
  for (const folder of processFolders(`/proc/${initPid}/root/proc`)) {
    for (const fd of namesIn(`${folder}/fd`)) {
      // It may have been closed in the meantime.
      const link = orUndefined(() => readlinkSync(`${folder}/fd/${fd}`)) ?? '';
      const inode = /^socket:\[(\d+)\]$/.exec(link)?.[1];
      if (inode !== undefined) holders.set(inode, folder);
    }
  }
  return holders;
}

export async function listeningPorts(initPid: number): Promise<number[]> {
  const tables = await Promise.all([readTcpTable(initPid, 'tcp'), readTcpTable(initPid, 'tcp6')]);
  const holders = socketHolders(initPid);
  return [
    ...new Set(
      tables.flat().flatMap(({ listening, inode, localPort }) => (listening && holders.has(inode) ? localPort : [])),
    ),
  ];
}
