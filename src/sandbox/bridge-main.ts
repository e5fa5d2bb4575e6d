// Runs inside a scenario's namespaces and holds them open. It binds the gate's sockets and hands them out, so the
// runner accepts straight from inside and no byte is relayed.
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { connect, createServer, type Server } from 'node:net';
import { pipeline } from 'node:stream';
import { errnoOf } from '../errors/errors.ts';
import { connectLoopback } from './loopback.ts';

export type BridgeMessage =
  { type: 'dns' | 'server' } | { type: 'ready'; pid: number } | { type: 'connected'; id: number; error?: string };

export interface ConnectRequest {
  id: number;
  hostname: string;
  port: number;
  /** Asks to listen at that address instead, and to pass what arrives on to this port of localhost. */
  forwardTo?: number;
}

process.on('disconnect', () => process.exit());
// Node holds that event back for ever if the runner dies before it has confirmed a socket.
setInterval(() => process.connected || process.exit(), 500).unref();
process.on('message', ({ id, hostname, port, forwardTo }: ConnectRequest) => {
  const answer = (error?: unknown): void =>
    void process.send?.({ type: 'connected', id, error: errnoOf(error) } satisfies BridgeMessage);
  if (forwardTo !== undefined) return void forward(hostname, port, forwardTo).then(() => answer(), answer);
  // Node keeps reading from a socket that it has sent until the runner confirms it, and would drop the app's answer.
  connectLoopback(hostname, port, { paused: true }).then(
    (socket) =>
      process.send?.(
        { type: 'connected', id } satisfies BridgeMessage,
        socket.on('error', () => undefined),
      ),
    answer,
  );
});

void bindAll();

async function bindAll(): Promise<void> {
  const dns = createSocket('udp4').bind(53, '127.0.0.1');
  await once(dns, 'listening');
  await handOver({ type: 'dns' }, dns);
  for (const port of process.argv.slice(2)) {
    const server = createServer().listen({ port: Number(port), backlog: 4096 });
    await once(server, 'listening');
    await handOver({ type: 'server' }, server);
  }
  await handOver({ type: 'ready', pid: process.pid });
}

async function forward(host: string, port: number, to: number): Promise<void> {
  const options = { allowHalfOpen: true, noDelay: true };
  const server = createServer(options, (client) => {
    pipeline(client, connect({ host: '127.0.0.1', port: to, ...options }), client, () => undefined);
  });
  await once(server.listen({ host, port }), 'listening');
}

function handOver(message: BridgeMessage, handle?: Socket | Server): Promise<void> {
  return new Promise((resolve, reject) => {
    process.send?.(message, handle, {}, (error) => {
      handle?.close();
      if (error) reject(error);
      else resolve();
    });
  });
}
