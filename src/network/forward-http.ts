import { type IncomingMessage, request, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { dialFirstHop } from './dial.ts';
import type { Route } from './route.ts';
import { proxyAuthorization } from './upstream.ts';

const HOP_HEADERS = new Set(['connection', 'keep-alive', 'proxy-authorization', 'proxy-connection', 'upgrade']);

/**
 * Passes on one plain HTTP request. A byte tunnel will not do: many proxies refuse CONNECT to port 80, and a second
 * request on the connection could name another host.
 */
export async function forwardHttp(
  incoming: IncomingMessage,
  response: ServerResponse,
  route: Route,
  signal: AbortSignal,
): Promise<void> {
  const socket = await dialFirstHop(route, signal);
  const { host, port } = route.endpoint;
  const proxied = 'proxy' in route;
  const outgoing = request({
    method: incoming.method,
    path: proxied ? `http://${host}${port === 80 ? '' : `:${port}`}${incoming.url}` : incoming.url,
    headers: { ...endToEnd(incoming), ...(proxied ? proxyAuthorization(route.proxy) : {}) },
    createConnection: () => socket,
  });
  try {
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      incoming.pipe(outgoing.on('response', resolve).on('error', reject));
    });
    await pipeline(answer, response.writeHead(answer.statusCode ?? 502, endToEnd(answer)));
  } finally {
    socket.destroy();
  }
}

export function endToEnd({ headers }: IncomingMessage): IncomingMessage['headers'] {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.has(name)));
}
