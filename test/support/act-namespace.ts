import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch, testRoot } from './scratch.ts';

/** @actions/artifact takes any other name that a test could use for GitHub Enterprise Server, and refuses it. */
export const SERVER_HOST = 'github.localhost';

/** A network namespace with loopback only. act opens a socket toward the internet at each start, so it runs here. */
export function startNamespace() {
  const hosts = join(scratch({ hosts: `127.0.0.1 localhost ${SERVER_HOST}\n` }), 'hosts');
  const host = fileURLToPath(new URL('act-host.js', import.meta.url));
  // No PID namespace: its /proc would be partly covered, and the sandbox could then mount none of its own.
  const args = ['--dev-bind', '/', '/', '--ro-bind', hosts, '/etc/hosts', '--unshare-net'];
  const child = spawn('bwrap', [...args, '--', process.execPath, host], {
    env: { PATH: process.env.PATH, HOME: scratch(), FIRSTRUN_TEST_ROOT: testRoot },
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const waiting = new Map();
  child.on('message', ({ id, ...answer }) => waiting.get(id)(answer));

  async function ask(operation, ...args) {
    const id = waiting.size;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    child.send({ id, operation, args });
    const { value, error } = await Promise.race([answer, exited.then(() => ({ error: 'The namespace has ended.' }))]);
    if (error) throw new Error(error);
    return value;
  }

  return {
    /**
     * Calls the export `name` of a module in test/support, inside. It returns `{ url?, port?, close(), … }`, whose
     * methods and properties the test reaches with `call` and `read`. Arguments and results travel as JSON.
     */
    async start(module, name, ...args) {
      const { index, url, port } = await ask('start', new URL(module, import.meta.url).href, name, args);
      return {
        url,
        port,
        call: (method, ...values) => ask('call', index, method, values),
        read: (property) => ask('read', index, property),
      };
    },
    async close() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
