import { createServer } from 'node:http';
import type { Interception } from './claim.ts';
import { dial } from './dial.ts';
import { forwardHttp } from './forward-http.ts';
import { greetingProblem, parseGreeting, requestProblem } from './greeting.ts';
import type { Passage } from './passage-types.ts';
import { peek } from './peek.ts';
import type { Route } from './route.ts';

/** Checks that the client asks for the host that it dialled, then carries its bytes. */
export async function carry(passage: Passage, interception?: Interception): Promise<void> {
  const { client, asked } = passage;
  try {
    // The runner's own loopback has no other host behind it.
    const named = asked.host !== 'localhost';
    if (named && asked.port === 443 && !(await checkGreeting(passage))) return;
    if (interception) return await (await import('./intercept.ts')).intercept(passage, interception);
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
    passage.fail(error);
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
    const problem = requestProblem(request, asked.host);
    if (problem !== undefined) return passage.deny(problem);
    passage.allow();
    forwardHttp(request, response, route, passage.signal).catch((error: unknown) => passage.fail(error));
  })
    .on('clientError', () => (client.bytesWritten > 0 ? client.destroy() : passage.deny('it was not valid HTTP')))
    .emit('connection', client);
  client.resume();
}
