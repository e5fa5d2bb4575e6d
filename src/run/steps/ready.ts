import { request } from 'node:http';
import type { Socket } from 'node:net';
import { errnoOf, messageOf } from '../../errors/errors.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';

// A development server may compile the page before its first answer.
const ANSWER_TIMEOUT_MS = 60_000;

interface Answer {
  /** Something is there, ready or not. */
  answered: boolean;
  ready: boolean;
  seen: string;
}

/** Tries a launched app's `ready` address, on the sandbox's loopback. */
export async function askReady(url: URL, sandbox: Sandbox): Promise<Answer> {
  try {
    if (url.protocol === 'tcp:') {
      await connectOnce(url, sandbox);
      return { answered: true, ready: true, seen: `${url.href} accepted a connection` };
    }
    const status = await askStatus(url, sandbox);
    // A page behind a login is up. One that is missing or broken is not.
    return { answered: true, ready: status >= 200 && status <= 403, seen: `${url.href} answered ${status}` };
  } catch (error) {
    const cause = errnoOf(error) ?? messageOf(error);
    // The gate accepts on its own ports, and resets at once.
    const answered = url.protocol === 'tcp:' && cause === 'ECONNRESET';
    return { answered, ready: false, seen: `${url.href} gave ${cause}` };
  }
}

async function connectOnce(url: URL, sandbox: Sandbox): Promise<void> {
  const socket = await sandbox.connect(url.hostname, Number(url.port));
  // A dial to a free port can be given that very port as its own, and then connects to itself.
  const isItself = socket.localPort === Number(url.port);
  // Closing with a greeting unread would reset the connection, which ends an app that expects no error.
  socket.on('error', () => undefined).resume();
  socket.end().unref();
  if (isItself) throw new Error('ECONNREFUSED');
}

async function askStatus(url: URL, sandbox: Sandbox): Promise<number> {
  let socket: Socket | undefined;
  try {
    const secure = url.protocol === 'https:';
    const plain = (socket = await sandbox.connect(url.hostname, Number(url.port || (secure ? 443 : 80))));
    plain.on('error', () => undefined).setTimeout(ANSWER_TIMEOUT_MS, () => plain.destroy());
    // An app's own certificate is self-signed, and only the status is read.
    const stream = secure ? (await import('node:tls')).connect({ socket, rejectUnauthorized: false }) : socket;
    const options = { path: url.pathname + url.search, headers: { host: url.host }, createConnection: () => stream };
    return await new Promise<number>((resolve, reject) => {
      request(options, (response) => resolve(response.on('error', () => undefined).statusCode ?? 0))
        .on('error', reject)
        .end();
    });
  } finally {
    socket?.destroy();
  }
}
