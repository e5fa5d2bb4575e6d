import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliJson, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const bin = scratch({
  codegen: '#!/bin/sh\nhelper\necho "made $1"\n',
  helper: '#!/bin/sh\n',
  gcc: '#!/bin/sh\n',
  file: '#!/bin/sh\n',
  rustc: '#!/bin/sh\n',
  envsubst: '#!/bin/sh\n',
  unused: '#!/bin/sh\n',
});
const env = { PATH: `${bin}:${process.env.PATH}` };
const BUILD = { allow: ['build'], steps: ['build'] };
const APP = {
  'package.json': { scripts: { build: 'codegen "a b" >out && sed s/made/built/ out' } },
  'package-lock.json': {},
};

describeWith(['bwrap'], "a program of the runner's PATH", () => {
  test('is listed with a warning where nothing declares it', async () => {
    const { scenario, log } = await runScenario(BUILD, { files: APP, env });
    expect(log('build')).toContain('built a b');
    expect(scenario).toMatchObject({
      verdict: 'passed',
      machineTools: [{ name: 'codegen', steps: ['build'], inReadme: false }],
      notices: [{ code: 'undeclared-tools', level: 'warning', message: expect.stringContaining('codegen (not in') }],
    });
  });

  test('brings no warning where the README names it', async () => {
    const { scenario } = await runScenario(BUILD, { files: { ...APP, 'README.md': 'You need `codegen`.' }, env });
    expect(scenario).toMatchObject({ machineTools: [{ inReadme: true }], notices: [{ level: 'info' }] });
  });

  test('is hidden by `machine: clean`, and the failure names it', async () => {
    const { scenario } = await runScenario({ ...BUILD, machine: 'clean' }, { files: APP, env });
    expect(scenario).toMatchObject({
      verdict: 'failed',
      failure: { kind: 'missing-tool' },
      notices: [{ code: 'hidden-tool', message: expect.stringContaining('build needs codegen') }],
    });
  });

  test.each(['runner', 'clean'])('is there and not listed where it is declared, with machine: %s', async (machine) => {
    const files = { ...APP, '.tool-versions': 'codegen 1.0\n', Brewfile: 'brew "helper"\n' };
    const { scenario } = await runScenario({ ...BUILD, machine }, { files, env });
    expect([scenario.verdict, scenario.machineTools ?? [], scenario.notices]).toEqual(['passed', [], []]);
  });

  test('is not listed for the calls that Python, pip and git make wherever they find it', async () => {
    const listed = async (run) => (await runScenario(script(run), { env })).scenario.machineTools;
    expect(await listed('gcc -Wl,-t -lc; file -b /bin/python3; rustc --version; git submodule update')).toEqual([]);
    const names = ['envsubst', 'gcc', 'rustc'].map((name) => ({ name }));
    expect(await listed('gcc a.c; rustc a.rs; envsubst a')).toMatchObject(names);
  });

  test("gets the step's variables, and can be linked or found in its installation", async () => {
    const jdk = scratch({ 'bin/javelin': '#!/bin/sh\necho "$name $folder $self"\n', 'lib/word': 'found\n' });
    const run = `name=a folder=b self=c javelin; cat "$(dirname "$(readlink -f "$(which javelin)")")/../lib/word"
      mkdir bin; ln -s "$(which javelin)" bin/other; name=linked bin/other; rm -r bin`;
    const { scenario, log } = await runScenario(script(run), { env: { PATH: `${jdk}/bin:${process.env.PATH}` } });
    expect(log('script')).toContain('\na b c\nfound\nlinked');
    expect(scenario).toMatchObject({ machineTools: [{ name: 'javelin' }], changes: { files: [] } });
  });

  test('can be sourced, where it is a shell library', async () => {
    const PATH = `${scratch({ 'words.sh': '#!/bin/sh\nword=sourced\n' })}:${process.env.PATH}`;
    expect(
      (await runScenario(script(`sh -c '. words.sh; echo "[$word]"'`), { env: { PATH } })).log('script'),
    ).toContain('[sourced]');
  });

  test('is not found where the sandbox lacks it', async () => {
    const links = scratch();
    const cwd = scenarioRepo(script('! command -v own'), { 'tools/own': '#!/bin/sh\n' });
    symlinkSync(join(cwd, 'tools/own'), join(links, 'own'));
    const { scenario } = await cliJson(['run'], { cwd, env: { PATH: `${links}:${process.env.PATH}` } });
    expect(scenario.verdict).toBe('passed');
  });

  test('is listed under observed isolation too', async () => {
    const { scenario } = await runScenario(BUILD, { files: APP, env, args: ['--isolation', 'observed'] });
    expect(scenario.machineTools).toMatchObject([{ name: 'codegen' }]);
  });

  test.each([
    ['undeclared', {}],
    ['declared', { Aptfile: 'usertool' }],
  ])('from `pip install --user`, %s, finds its packages, which no other program sees', async (_, files) => {
    const HOME = scratch({
      '.local/bin/usertool': '#!/bin/sh\ncat "$PYTHONUSERBASE/lib/python3.12/site-packages/word"\n',
      '.local/lib/python3.12/site-packages/word': 'found\n',
    });
    const { scenario, log } = await runScenario(script('usertool; test -z "$PYTHONUSERBASE"'), {
      files,
      env: { HOME, PATH: `${join(HOME, '.local/bin')}:${process.env.PATH}` },
    });
    expect([scenario.verdict, log('script')]).toEqual(['passed', expect.stringMatching(/^found$/m)]);
  });
});
