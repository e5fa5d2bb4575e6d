import assert from 'node:assert/strict';
import { createServer, METHODS } from 'node:http';
import { Duplex, PassThrough } from 'node:stream';
import { greetingProblem } from '../../src/network/greeting.ts';
import { readProxyRequest } from '../../src/network/proxy-request.ts';
import { canonicalHost } from '../../src/text/host-name.ts';
import { greetingInAnyPieces } from '../pieces.js';

const server = createServer({ requireHostHeader: false });

export const words = [
  '\r\n',
  '\n',
  ' ',
  '\t',
  'Host: ',
  ' HTTP/1.1',
  'http://',
  'CONNECT',
  'PROPFIND',
  '[::1]',
  ':80',
  '@',
];

export const seeds = () => [
  'GET / HTTP/1.1\r\nHost: a.example:8080\r\nAccept: */*\r\n\r\n',
  'POST http://a.example/x HTTP/1.1\r\nHost: a.example\r\nContent-Length: 1\r\n\r\nx',
  'CONNECT a.example:443 HTTP/1.1\r\n\r\n',
  'CONNECT [::1]:5432 HTTP/1.0\r\n\r\nrest',
];

export async function fuzz(bytes) {
  const half = bytes.length >> 1;
  const request = await askProxy([bytes]);
  assert.deepEqual(await askProxy([bytes.subarray(0, half), bytes.subarray(half)]), request);
  if (request) assert.match(`${request.asked.host} ${request.asked.port}`, /^[\w.:%[\]-]+ [1-9]\d{0,4}$/);

  // The start of an unknown method may be all that another protocol sends.
  if (!METHODS.includes(bytes.toString('latin1').split(' ', 1)[0])) return;
  const greeting = greetingInAnyPieces(bytes);
  const host = canonicalHost(greeting?.name ?? '');
  if (greeting?.protocol !== 'http' || !host || greetingProblem(greeting, host, 8080)) return;
  const seen = await hostsForNode(bytes);
  if (seen)
    assert.deepEqual(
      seen.map((one) => canonicalHost(one.replace(/:\d+$/, ''))),
      [host],
    );
}

function askProxy(pieces) {
  const client = new PassThrough();
  const request = readProxyRequest(client);
  for (const piece of pieces) client.write(piece);
  client.end();
  return request;
}

/** Undefined where Node's server refuses the request. */
function hostsForNode(bytes) {
  const socket = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() }).on('error', () => {});
  return new Promise((resolve) => {
    server.removeAllListeners('request').on('request', ({ headersDistinct }) => resolve(headersDistinct.host ?? []));
    server.emit('connection', socket);
    socket.push(bytes);
    setImmediate(resolve);
  }).finally(() => socket.destroy());
}
