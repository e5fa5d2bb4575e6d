import { mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { claimRun } from '../../src/evidence/owner.ts';
import { StoreFull, ToolStore } from '../../src/evidence/tool-store.ts';
import { cli } from '../support/cli.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const TOOL = { name: 'node', version: '12.22.1', source: 'official', bytes: 1 };

test('clean removes at once what a kill left at any stage of a fetch or a removal, and no whole tool', async () => {
  const stateDir = scratch();
  const store = new ToolStore(stateDir, 'enforced');
  const { folder: whole } = await store.withFolder('node', async (folder) => publish(store, folder));
  const dead = JSON.stringify({ pid: 1, realm: 'elsewhere' });
  writeFiles(store.path, {
    '.node.aaaaaa.bbbbbb.tmp/.owner.0123456789ab.tmp': '',
    'node.halfrm/bin/node': '',
    'node.nolink/tool.json': TOOL,
    'node.linked/tool.json': TOOL,
  });
  symlinkSync('node.linked', join(store.path, 'node@other'));
  for (const folder of ['node.nolink', 'node.linked']) {
    writeFileSync(join(store.path, folder, '.owner'), dead);
    utimesSync(join(store.path, folder, '.owner'), 1, 1);
  }
  const busy = ['.node.cccccc.dddddd.tmp', 'node.active'];
  for (const folder of busy) {
    mkdirSync(join(store.path, folder));
    claimRun(join(store.path, folder));
  }

  expect((await cli(['clean'], { stateDir })).code).toBe(0);
  expect(new Set(readdirSync(store.path))).toEqual(new Set([...busy, whole, 'node.linked', 'node@12', 'node@other']));
});

test('a tool that cannot be linked is not kept', async () => {
  const store = new ToolStore(scratch(), 'enforced');
  await expect(store.withFolder('node', async (folder) => publish(store, folder, 'no/such@12'))).rejects.toThrow(
    /ENOENT/,
  );
  expect(readdirSync(store.path)).toEqual([]);
});

test('an installer that ran out of space is believed, though it has made room again', async () => {
  const store = new ToolStore(scratch(), 'enforced');
  const fail = () => Promise.reject(new Error('tar: mise: Cannot write: Disk quota exceeded'));
  await expect(store.withFolder('mise', fail)).rejects.toBeInstanceOf(StoreFull);
});

function publish(store, folder, link = 'node@12') {
  return store.publish(link, { folder, ...TOOL });
}
