import assert from 'node:assert/strict';
import { Duplex } from 'node:stream';
import { connect, createSecureContext, TLSSocket } from 'node:tls';
import { greetingInAnyPieces } from '../pieces.js';

const secureContext = createSecureContext();

// A record's head, and a whole server_name extension.
export const words = ['\x16\x03\x01\0\x01', '\x16\x03\x01\0\0', '\0\0\0\x06\0\x04\0\0\x01b'];

export async function seeds() {
  const small = { ciphers: 'AES128-SHA', ALPNProtocols: ['h2'] };
  const clients = [{ servername: 'a.example' }, { servername: 'b.example', ...small }, small];
  const hellos = await Promise.all(clients.map(helloOf));
  const record = (part) => Buffer.concat([Buffer.from([22, 3, 1, part.length >> 8, part.length & 255]), part]);
  return [...hellos, Buffer.concat([record(hellos[1].subarray(5, 20)), record(hellos[1].subarray(20))])];
}

export async function fuzz(bytes) {
  const name = greetingInAnyPieces(bytes)?.name;
  if (!name || bytes[0] !== 22 || !/^[\w.-]+$/.test(name)) return;
  assert.equal((await nameForOpenSsl(bytes)) ?? name, name);
}

/** TLS 1.2 has random bytes in one place only, and they are zeroed. */
function helloOf(options) {
  return new Promise((resolve) => {
    const socket = new Duplex({ read() {}, write: (hello) => resolve(Buffer.from(hello).fill(0, 11, 43)) });
    connect({ ...options, socket, maxVersion: 'TLSv1.2' });
  });
}

/** Undefined where it refuses the hello. */
function nameForOpenSsl(bytes) {
  const socket = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() });
  const server = new TLSSocket(socket, {
    isServer: true,
    secureContext,
    SNICallback: (name) => server.emit('name', name),
  });
  return new Promise((resolve) => {
    server.on('name', resolve).on('error', () => resolve(undefined));
    socket.push(bytes);
    setImmediate(resolve);
  }).finally(() => server.destroy());
}
