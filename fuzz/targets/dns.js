import assert from 'node:assert/strict';
import dns from 'dns-packet';
import { NameTable } from '../../src/network/names.ts';

export const words = ['\x07invalid', '\x04arpa', '\x09localhost', '\x02db', '\x03127', '.', Buffer.from([0xc0, 12])];

export const seeds = () => [
  dns.encode({ id: 1, type: 'query', questions: [{ type: 'A', name: 'Registry.Example' }] }),
  dns.encode({
    id: 2,
    type: 'query',
    questions: [{ type: 'AAAA', name: 'db' }],
    additionals: [{ type: 'OPT', name: '.', udpPayloadSize: 1232 }],
  }),
];

export function fuzz(packet) {
  const table = new NameTable();
  table.addLocal('db', '127.0.0.2');
  const answer = table.answer(packet);
  if (answer === undefined) return;
  const [query, reply] = [dns.decode(packet), dns.decode(answer.reply)];
  assert.deepEqual([reply.id, reply.type, reply.questions.length], [query.id, 'response', 1]);
  for (const { name, data } of reply.answers) {
    assert.match(data, /^127\./);
    assert.equal(table.hostAt(data), answer.host);
    if (answer.host) assert.equal(name.toLowerCase(), answer.host);
  }
}
