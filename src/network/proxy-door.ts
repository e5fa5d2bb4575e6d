import { isIP, type Socket } from 'node:net';
import { canonicalHost, isLoopbackHost } from '../hosts/name.ts';
import type { Door } from './passage-types.ts';
import { peek } from './peek.ts';
import type { Endpoint } from './policy.ts';

const MAX_HEAD_BYTES = 65_536;

/** Reads what a proxy client asks for. A CONNECT's head is consumed, and a plain request's is put back. */
export async function readProxyRequest(client: Socket): Promise<{ asked: Endpoint; door: Door } | undefined> {
  const head = await peek(client, (bytes) => {
    const end = bytes.indexOf('\r\n\r\n');
    if (end !== -1) return bytes.toString('latin1', 0, end + 4);
    return bytes.length >= MAX_HEAD_BYTES ? '' : undefined;
  });
  const request = head === undefined ? undefined : parseProxyHead(head);
  if (head !== undefined && request?.door === 'connect') client.read(head.length);
  return request;
}

function parseProxyHead(head: string): { asked: Endpoint; door: Door } | undefined {
  const [, method, target = ''] = /^([A-Z]+) (\S+) HTTP\/1\.[01]\r\n/.exec(head) ?? [];
  const door = method === 'CONNECT' ? 'connect' : 'absolute';
  const form =
    door === 'connect' ? /^(\[[\da-f:.]+\]|[^:/]+):(\d{1,5})$/i : /^http:\/\/(\[[\da-f:.]+\]|[^:/]+)(?::(\d{1,5}))?\//i;
  const [, name = '', digits = '80'] = form.exec(target) ?? [];
  const address = isIP(name.replace(/^\[|\]$/g, '')) ? name : undefined;
  const host = isLoopbackHost(name.toLowerCase()) ? 'localhost' : (address ?? canonicalHost(name));
  const port = Number(digits);
  return host === undefined || port < 1 || port > 65_535 ? undefined : { asked: { host, port }, door };
}
