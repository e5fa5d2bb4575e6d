import { expect, test } from '@jest/globals';
import { Ledger } from '../../src/network/ledger.ts';

function open() {
  const network = { hostGroups: [], connections: [], lookups: [], unlisted: 0 };
  const ledger = new Ledger(network);
  const count = (step, host, decision = 'allowed') => ledger.count({ step, host, port: 443, group: null, decision });
  return { network, ledger, count };
}

test("a launched app's lookups are not held against the step that runs beside it", () => {
  const { network, ledger, count } = open();
  for (const host of ['api.example', 'db.example']) ledger.lookedUp(['launch', 'test'], host);
  count('launch', 'api.example', 'faked');
  ledger.lookedUp(['launch', 'test'], 'api.example');
  count('later', 'db.example');
  expect(network.lookups).toEqual([{ step: 'test', host: 'db.example' }]);
});

test('a flood of denials is counted, and pushes no allowed host off the list', () => {
  const { network, count } = open();
  for (let n = 0; n < 1005; n++) count('install', `h${n}.example`, 'denied');
  count('install', 'good.example');
  expect(network.unlisted).toBe(5);
  expect(network.connections).toHaveLength(1001);
  expect(network.connections.at(-1)).toMatchObject({ host: 'good.example', decision: 'allowed' });
});

test('lookups past the end of the list are counted', () => {
  const { network, ledger } = open();
  for (let n = 0; n < 205; n++) ledger.lookedUp(['install'], `h${n}.example`);
  ledger.lookedUp(['install'], 'h0.example');
  expect([network.lookups.length, network.unlistedLookups]).toEqual([200, 5]);
});
