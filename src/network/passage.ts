import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { messageOf } from '../errors.ts';
import type { Connection } from '../evidence/record.ts';
import { dial } from './dial.ts';
import { forwardHttp } from './forward-http.ts';
import { greetingProblem, hostHeaderName, parseGreeting } from './greeting.ts';
import { peek } from './peek.ts';
import type { Endpoint } from './policy.ts';
import type { Route } from './route.ts';

/** How a client came: caught by the sandbox, or as a proxy client with CONNECT or with a whole URL. */
export type Door = 'direct' | 'connect' | 'absolute';

/** One connection to a host that the policy allows, and the gate's ways to settle it. */
export interface Passage {
  client: Socket;
  asked: Endpoint;
  door: Door;
  /** Aborted when the client has gone. */
  signal: AbortSignal;
  findRoute(): Promise<Route | string>;
  /** Counts the connection as allowed, once however often it is called. */
  allow(): Connection;
  deny(reason: string): void;
}

/** Checks that the client asks for the host that it dialled, then carries its bytes. */
export async function carry(passage: Passage): Promise<void> {
  const { client, asked } = passage;
  try {
    // The runner's own loopback has no other host behind it.
    const named = asked.host !== 'localhost';
    if (named && asked.port === 443 && !(await checkGreeting(passage))) return;
    const route = await passage.findRoute();
    if (typeof route === 'string') return passage.deny(route);
    if ((named && asked.port === 80) || passage.door === 'absolute') return serveHttp(passage, route);

    const server = await dial(route, passage.signal);
    server.on('error', () => client.destroy()).pipe(client);
    // On other ports the server may speak first, so its side is already flowing.
    if (named && asked.port !== 443 && !(await checkGreeting(passage))) return;
    passage.allow();
    client.pipe(server);
  } catch (error) {
    fail(passage, error);
  }
}

async function checkGreeting(passage: Passage): Promise<boolean> {
  const greeting = await peek(passage.client, parseGreeting);
  if (greeting === undefined) {
    passage.allow();
    passage.client.end();
    return false;
  }
  const problem = greetingProblem(greeting, passage.asked.host, passage.asked.port);
  if (problem !== undefined) passage.deny(problem);
  return problem === undefined;
}

function serveHttp(passage: Passage, route: Route): void {
  const { client, asked } = passage;
  createServer({ requireHostHeader: false }, (request, response) => {
    if (passage.door === 'absolute') {
      request.url = request.url?.replace(/^http:\/\/[^/]+/i, '');
      // A proxy client would send its next request, for any host, down the same connection.
      response.shouldKeepAlive = false;
    }
    const name = request.url?.startsWith('/') ? hostHeaderName(request.headersDistinct.host ?? []) : null;
    const problem = greetingProblem({ protocol: 'http', name }, asked.host, asked.port);
    if (problem !== undefined) return passage.deny(problem);
    passage.allow();
    forwardHttp(request, response, route, passage.signal).catch((error: unknown) => fail(passage, error));
  })
    .on('clientError', () => (client.bytesWritten > 0 ? client.destroy() : passage.deny('it was not valid HTTP')))
    .emit('connection', client);
  client.resume();
}

function fail(passage: Passage, error: unknown): void {
  const entry = passage.allow();
  // A failure on several addresses at once has no message of its own.
  if (!passage.signal.aborted) entry.reason = `could not be reached: ${messageOf(error) || 'no address answered'}`;
  passage.client.destroy();
}
