import { spawnSync } from 'node:child_process';
import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { giveToOrdinaryUser, ORDINARY_USER } from '../support/podman.ts';
import { scratch } from '../support/scratch.ts';

test('a link that cannot be removed does not get its target opened up', () => {
  const folder = scratch({ 'outside/file': '', 'home/other': '' });
  // An ordinary user may be unable to read this checkout.
  buildSync({ entryPoints: ['src/files/remove.ts'], outfile: join(folder, 'remove.mjs') });
  symlinkSync(join(folder, 'outside'), join(folder, 'home/link'));
  giveToOrdinaryUser(folder);
  chmodSync(join(folder, 'outside/file'), 0o400);
  chmodSync(join(folder, 'home'), 0o500);
  const script =
    "import('./remove.mjs').then((one) => one.removeTree(process.argv[1])).catch((e) => console.log(e.code))";
  const { stdout } = spawnSync(process.execPath, ['-e', script, join(folder, 'home/link')], {
    cwd: folder,
    encoding: 'utf8',
    ...ORDINARY_USER,
  });
  chmodSync(join(folder, 'home'), 0o700);
  expect(stdout).toBe('1\n');
  expect(statSync(join(folder, 'outside/file')).mode & 0o777).toBe(0o400);
});
