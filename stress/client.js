// Runs as a step: node client.mjs echo|call|look-up COUNT [BYTES]. It fails if an answer is wrong or missing.
import assert from 'node:assert/strict';
import { resolve4 } from 'node:dns/promises';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';

const [mode, count, bytes] = process.argv.slice(2);

const TASKS = {
  async echo(index) {
    const sent = Buffer.alloc(Number(bytes), `${index} `);
    const received = await buffer(connect(Number(process.env.PORT), '127.0.0.1').end(sent));
    assert.ok(received.equals(sent), `connection ${index} got other bytes back`);
  },
  async call(index) {
    const [address] = await resolve4(`call-${index}.stress.test`);
    await assert.rejects(buffer(connect(80, address)), { code: 'ECONNRESET' });
  },
  'look-up': (index) => resolve4(`look-up-${index}.stress.test`),
};

let next = 0;
async function work() {
  while (next < Number(count)) {
    if (next % 5000 === 0) console.log(`${mode} ${next}`);
    await TASKS[mode](next++);
  }
}
await Promise.all(Array.from({ length: Number(count) <= 1000 ? Number(count) : 64 }, work));
