import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runner as maven } from '../../src/ecosystems/maven/runner.ts';
import { runnerRegistry } from '../../src/ecosystems/node/npm-settings.ts';
import { scratch } from '../support/scratch.ts';

test.each([
  ['npm itself', 'bin/npm-cli.js', {}, 'https://registry.npmjs.org/'],
  [
    'an npm with a built-in registry',
    'bin/npm-cli.js',
    { npmrc: 'registry=https://asked.test/' },
    'https://asked.test/',
  ],
  ['a wrapper', 'shims/npm', {}, 'https://asked.test/'],
])('%s is asked for its registry only where it could name another', async (_, program, files, registry) => {
  const npm = join(scratch({ [program]: '', ...files }), program);
  expect(await runnerRegistry({ env: {}, ask: () => Promise.resolve('https://asked.test/\n') }, npm)).toBe(registry);
});

test.each([
  ["Apache's layout", { 'lib/maven-core-3.9.9.jar': '' }, '3.9.9'],
  ["Debian's", { 'lib/other.jar': '', 'java/maven3-core.jar': '', 'java/maven3-core-3.8.7.jar': '' }, '3.8.7'],
  ['no known layout', {}, undefined],
])("Maven's version is read from %s", (_, files, version) => {
  const home = scratch({ 'bin/mvn': '', ...files });
  chmodSync(join(home, 'bin/mvn'), 0o755);
  if ('java/maven3-core.jar' in files) symlinkSync('../java/maven3-core.jar', join(home, 'lib/maven-core-3.x.jar'));
  expect(maven.readVersions({ PATH: join(home, 'bin') }).mvn).toBe(version);
});
