import { EventEmitter, once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import { Gate } from '../../src/network/gate.ts';
import { Ledger } from '../../src/network/ledger.ts';
import { hostPolicy } from '../../src/network/policy.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { startUpstream } from '../support/upstream.ts';

// Every name leads to the runner's loopback, where only the test's own servers are ever allowed.
const resolver = { resolve: async () => [{ address: '127.0.0.1', family: 4 }], ownAddresses: () => [] };

/** Sends `bytes` to a gate in its role as a proxy, and returns all that came back. */
async function send(bytes, { upstream = {}, registries = [], hosts = ['a.example', 'a.example:8080'] } = {}) {
  const network = { hostGroups: [], connections: [], lookups: [], unlisted: 0 };
  const gate = new Gate(new Ledger(network), { upstream: { bypass: [], ...upstream }, resolver });
  const rules = { hosts: { install: hosts }, deny: [], ignore: [], services: [] };
  const grant = { step: 'install', policy: hostPolicy('install', rules, ['npm'], registries), onConnection() {} };
  const server = createServer();
  gate.open(grant);
  gate.listenAsProxy(server, grant);
  const { port, close } = await listenOnLoopback(server);
  let answer = '';
  const client = connect(port, '127.0.0.1').on('data', (chunk) => (answer += chunk.toString()));
  client.end(bytes);
  await once(client, 'close').catch(() => {});
  await gate.close(grant);
  await close();
  return { answer, connections: network.connections };
}

const tunnel = (target, rest = '') => `CONNECT ${target} HTTP/1.1\r\n\r\n${rest}`;

test.each([
  ['an unlisted host', tunnel('b.example:443'), 'it is not on the allowlist', '403 Denied'],
  ['an address', tunnel('192.0.2.1:443'), 'it is not on the allowlist', '403 Denied'],
  ['plain text on port 443', tunnel('a.example:443', 'hello\n'), 'the client did not speak TLS on port 443', '200'],
  ['a name that leads to the runner', tunnel('a.example:8080'), "it resolves to the runner's own address", ''],
])('%s is denied', async (_, bytes, reason, heard) => {
  const { answer, connections } = await send(bytes);
  expect(connections).toMatchObject([{ decision: 'denied', reason, count: 1 }]);
  expect(answer).toContain(heard);
});

test('a head that never ends is dropped', async () => {
  expect(await send(`GET http://a.example/ HTTP/1.1\r\nx: ${'x'.repeat(70_000)}`)).toEqual({
    answer: '',
    connections: [],
  });
});

test('a client that leaves before its hello is counted, and nothing is dialled for it', async () => {
  const upstream = await startUpstream({});
  const { connections } = await send(tunnel('a.example:443'), { upstream: { https: new URL(upstream.url) } });
  await upstream.close();
  expect(connections).toMatchObject([{ decision: 'allowed', count: 1 }]);
  expect(upstream.seen).toEqual([]);
});

test('a server may speak first, and answer a client that has finished sending', async () => {
  const echo = createServer({ allowHalfOpen: true }, (socket) => {
    socket.write('welcome\n');
    socket.pipe(socket);
  });
  const { port, close } = await listenOnLoopback(echo);
  const registries = [{ host: 'mirror.example', port, group: 'npm' }];
  const { answer, connections } = await send(tunnel(`mirror.example:${port}`, 'ping\n'), { registries }).finally(close);
  expect(answer).toMatch(/\r\n\r\nwelcome\nping\n$/);
  expect(connections).toMatchObject([{ group: 'npm', decision: 'allowed' }]);
});

test('an https:// proxy is spoken to in TLS, so its password is never sent in the clear', async () => {
  let first;
  const { port, close } = await listenOnLoopback(
    createServer((socket) =>
      socket.once('data', (chunk) => {
        first = chunk;
        socket.destroy();
      }),
    ),
  );
  const upstream = { https: new URL(`https://user:100%@127.0.0.1:${port}`) };
  const { connections } = await send(tunnel('a.example:8080'), { upstream }).finally(close);
  expect([...first.subarray(0, 2)]).toEqual([22, 3]);
  expect(connections[0].reason).toContain('could not be reached');
});

/** Calls the registry's port of a gate at which an app runs beside an install. */
async function callBesideApp(identify) {
  const network = { hostGroups: [], connections: [], lookups: [], unlisted: 0 };
  const gate = new Gate(new Ledger(network), { upstream: { bypass: [] }, resolver: undefined });
  const server = createServer();
  gate.listen(new EventEmitter(), [server], identify);
  const { port, close } = await listenOnLoopback(server);
  const rules = { hosts: {}, deny: [], ignore: [], services: [] };
  for (const step of ['launch', 'install']) {
    const policy = hostPolicy(step, rules, step === 'install' ? ['npm'] : [], [
      { host: '127.0.0.1', port, group: 'npm' },
    ]);
    gate.open({ step, policy, onConnection() {} });
  }
  await once(connect(port, '127.0.0.1').resume(), 'close').catch(() => {});
  await close();
  return { gate, connections: network.connections };
}

test('a connection that cannot be traced gets only what every running step has', async () => {
  const { connections } = await callBesideApp(async () => undefined);
  expect(connections).toMatchObject([{ decision: 'denied', reason: expect.stringContaining('could not be told') }]);
});

test('a gate that breaks drops the connection, and says so', async () => {
  const { gate, connections } = await callBesideApp(() => Promise.reject(new Error('no table')));
  expect(await gate.failed).toBe('the gate failed: no table');
  expect(connections).toEqual([]);
});
