import assert from 'node:assert';
import { once } from 'node:events';
import { test } from 'node:test';
import { server } from '../server.js';

await test('serves the built page', async (t) => {
  t.after(() => server.close());
  if (!server.listening) await once(server, 'listening');
  const response = await fetch(`http://127.0.0.1:${server.address().port}/`);
  assert.match(await response.text(), /Sessions last 1 day/);
});
