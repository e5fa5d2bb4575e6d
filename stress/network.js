import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { runWithoutLeak } from './hold.js';
import { eventually, Machine, script } from './machine.js';

const BYTES_EACH = 65_536;
const MOST_MB = 400;
const files = { 'client.mjs': readFileSync(new URL('client.js', import.meta.url), 'utf8') };
const sum = (entries, field) => entries.reduce((all, entry) => all + entry[field], 0);

export async function connections({ short }) {
  const total = short ? 200 : 1000;
  const { scenario, seen } = await runBesideEcho(total, [
    script('echo', `node client.mjs echo ${total} ${BYTES_EACH}`),
    script('call', `node client.mjs call ${total}`),
  ]);
  const { connections: all, unlisted } = scenario.network;
  const [listed, denied] = ['echo', 'call'].map((id) => all.filter(({ step }) => step === id));
  assert.equal(new Set(denied.map(({ host }) => host)).size, total, 'denials are lost');
  assert.deepEqual(
    [sum(listed, 'count'), sum(listed, 'bytesSent'), sum(listed, 'bytesReceived'), unlisted],
    [total, total * BYTES_EACH, total * BYTES_EACH, 0],
  );
  assert.deepEqual(
    listed.map(({ origin }) => origin?.process),
    ['node'],
  );
  return `${total} open at once with every byte counted, and as many denied at once, in ${seen.peakMB} MB`;
}

export async function names({ short }) {
  const total = short ? 3000 : 100_000;
  const { scenario, seen } = await runBesideEcho(1, [
    script('call', `node client.mjs call ${total}`),
    script('look-up', `node client.mjs look-up ${total}`),
    script('echo', 'node client.mjs echo 1 100'),
  ]);
  const { connections: listed, unlisted, lookups, unlistedLookups } = scenario.network;
  const [denied, allowed] = ['denied', 'allowed'].map((kind) => listed.filter(({ decision }) => decision === kind));
  assert.equal(sum(denied, 'count') + unlisted, total, 'denials are lost');
  // A query that was sent again counts again.
  assert.ok(lookups.length + unlistedLookups >= total, 'lookups are lost');
  assert.deepEqual(
    denied.filter(({ host, count }) => !/^call-\d+\.stress\.test$/.test(host) || count !== 1),
    [],
  );
  assert.deepEqual(
    allowed.map(({ step }) => step),
    ['echo'],
    'the flood hid an allowed connection',
  );
  assert.ok(seen.peakMB < MOST_MB, `the runner took ${seen.peakMB} MB`);
  return `${total} names denied and ${total} only looked up, all counted, in ${seen.peakMB} MB`;
}

/** Runs steps that may use a server, which echoes nothing until `together` connections are open. */
async function runBesideEcho(together, steps) {
  const open = new Set();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    open.add(socket.on('error', () => socket.destroy()).on('close', () => open.delete(socket)));
    if (open.size === together) for (const one of open) one.pipe(one);
  }).listen({ port: 0, host: '127.0.0.1', backlog: 4096 });
  await once(server, 'listening');
  const { port } = server.address();

  const machine = new Machine();
  const main = { steps, env: { PORT: port }, network: { services: [port] }, watchdog: { silence: '1m' } };
  const { record, seen } = await runWithoutLeak(machine, { main }, { files, args: ['--scope', `localhost:${port}`] });
  await eventually(() => assert.equal(open.size, 0, 'connections are left open'));
  server.close();
  await machine.assertNothingLeft();
  return { scenario: record.scenarios[0], seen };
}
