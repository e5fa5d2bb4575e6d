import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { actionsCache } from '../../src/action/cache.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { dist, scratch } from '../support/scratch.ts';

/** Tries a download from a cache service that answers as `serve` does. Returns its outcome, and what it left. */
async function download(serve, signal = new AbortController().signal) {
  const service = await listenOnLoopback(createServer(serve));
  const temp = scratch();
  const env = { PATH: process.env.PATH, ACTIONS_CACHE_URL: `${service.url}/`, ACTIONS_RUNTIME_TOKEN: 'stand-in' };
  const remote = actionsCache(temp, env, pathToFileURL(join(dist, 'cache.js')));
  const outcome = await remote.download(['firstrun-'], join(scratch(), 'entry'), signal).catch(String);
  await service.close();
  return { outcome, left: readdirSync(temp) };
}

test('a miss is no error', async () => {
  expect(await download((_, response) => response.writeHead(204).end())).toEqual({ outcome: undefined, left: [] });
});

test('a refusal is told', async () => {
  expect(await download((_, response) => response.writeHead(403).end())).toEqual({
    outcome: expect.stringMatching(/Failed to restore.*403/),
    left: [],
  });
});

test('cancelling does not wait for a service that never answers', async () => {
  const cancel = new AbortController();
  expect(await download(() => cancel.abort(), cancel.signal)).toEqual({
    outcome: expect.stringContaining('gave no answer'),
    left: [],
  });
});
