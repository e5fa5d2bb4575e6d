import { createServer, request } from 'node:http';
import { listenOnLoopback } from '../support/loopback.ts';
import { startRegistry } from '../support/registry.ts';

/** Verdaccio behind a relay. `tarballs` lists those that were asked for. */
export async function startWatchedRegistry(options = {}) {
  const inner = await startRegistry(options);
  const tarballs = [];
  const relay = await listenOnLoopback(
    createServer((asked, response) => {
      if (asked.url.endsWith('.tgz')) tarballs.push(asked.url);
      const { method, headers } = asked;
      const forward = request(inner.url + asked.url, { method, headers, agent: false }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      });
      asked.pipe(forward.on('error', () => response.destroy()));
    }),
  );
  return { ...relay, publish: inner.publish, tarballs, close: () => Promise.all([relay.close(), inner.close()]) };
}
