import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson, runScenario, script } from '../support/cli.ts';
import { makeRepo } from '../support/repo.ts';
import { dist, scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const page = readFileSync('docs/agents.md', 'utf8');

test('the page lists every error code', () => {
  const codes = (text, pattern) =>
    [...text.matchAll(pattern)].map(([, code]) => code).sort((a, b) => a.localeCompare(b));
  const firstColumn = page.split('## Errors')[1].replaceAll(/^(\|[^|]*)\|.*$|^.*$/gm, '$1');
  const declared = `${readFileSync('src/errors/errors.ts', 'utf8')}\n  | 'internal'`;
  expect(codes(firstColumn, /`([a-z-]+)`/g)).toEqual(codes(declared, /^ {2}\| '([a-z-]+)'/gm));
});

test.each([
  [['nonsense'], 'usage'],
  [['run', '--file', 'missing.yml'], 'bad-scenario'],
  [['report', 'nothing'], 'unknown-run'],
  [['compare', 'one', 'two'], 'unknown-run'],
  [['apply'], 'usage'],
  [['init'], 'usage'],
  [[], 'usage'],
  ...['run', 'plan', 'report', 'fix', 'list', 'clean', 'compare', 'apply', 'init', 'doctor'].map((command) => [
    [command, '--no-such-flag'],
    'usage',
  ]),
  [['clean', '--state-dir', join(scratch({ file: '' }), 'file')], 'storage'],
])('%j fails with one JSON document', async (args, code) => {
  const result = await cliJson(args);
  expect([result.code, result.record]).toMatchObject([2, { error: { code, help: expect.any(String) } }]);
});

describeWith(['bwrap', 'jq'], 'the loop for coding agents', () => {
  test('works as the page has it, and only after the approval', async () => {
    const scripts = { postinstall: 'cat ~/.ssh/id_rsa || true', test: 'echo tested' };
    const REPO = makeRepo({ 'package.json': { name: 'app', scripts } });
    const [cwd, stateDir] = [scratch(), scratch()];
    const blocks = [...page.matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) => block);
    const program = `firstrun() { node '${dist}/cli.js' "$@"; }\n${blocks.join('')}`;
    const env = { PATH: process.env.PATH, HOME: scratch(), FIRSTRUN_STATE_DIR: stateDir, REPO };
    expect(spawnSync('bash', ['-ec', program], { cwd, env, encoding: 'utf8' })).toMatchObject({ status: 0 });

    const read = (file) => JSON.parse(readFileSync(join(cwd, file), 'utf8'));
    expect(read('review.json')).toMatchObject([{ risk: 'high', findings: [{ rule: 'credential-read' }] }]);
    expect(read('run.json')).toMatchObject({ verdict: 'passed', scenarios: [{ review: { approved: true } }] });
    expect(JSON.stringify(read('log.json'))).toContain('tested');
    expect(read('fix.json')).toMatchObject({ written: false, fixes: [] });

    const unapproved = await cliJson(['run', REPO, '--file', 'try.json'], { cwd, stateDir });
    expect(unapproved.step('install').status).toBe('blocked');
    expect((await cli(['report', '--review'], { stateDir })).stdout).toContain('credential-read');
    writeFileSync(join(unapproved.runDir, 'try/review.json'), '{');
    expect((await cliJson(['report', '--review'], { stateDir })).record.error.code).toBe('corrupt-evidence');
  });

  test('a run that installs nothing has no review to show', async () => {
    const { stateDir } = await runScenario(script('true'));
    expect((await cliJson(['report', '--review'], { stateDir })).record.error.message).toContain(
      'holds no install review',
    );
  });
});
