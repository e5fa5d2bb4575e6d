import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findToolchains } from '../../../src/sandbox/toolchains.ts';
import { scratch } from '../../support/scratch.ts';

test.each(['.dotnet', 'bin'])("with ~/%s on PATH, steps see the SDK and not the user's keys", (entry) => {
  const home = scratch({
    '.dotnet/dotnet': '',
    '.dotnet/host/a': '',
    '.dotnet/sdk/a': '',
    '.dotnet/corefx/key.pfx': '',
  });
  mkdirSync(join(home, 'bin'));
  symlinkSync('../.dotnet/dotnet', join(home, 'bin/dotnet'));
  const { mounts } = findToolchains({ PATH: join(home, entry) }, { home, project: scratch(), others: [] });
  const own = mounts.filter((path) => path.includes('.dotnet'));
  expect(own).toEqual(['dotnet', 'host', 'sdk'].map((name) => join(home, '.dotnet', name)));
});
