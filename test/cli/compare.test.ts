import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { Redactor } from '../../src/evidence/redactor.ts';
import { savePatch } from '../../src/patch/store.ts';
import { aDenial, aRecord, aScenario, aStep } from '../action/records.ts';
import { cli, cliJson, script } from '../support/cli.ts';
import { makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const RUN = '7-1-abc123';
const changing = (...paths) => ({ files: paths.map((path) => ({ path, status: 'modified' })), unlisted: 0 });

/** A store with one run, whose scenarios' `diff` is saved as their patch. */
function storeOf(scenarios) {
  const stateDir = scratch();
  const patchOf = (name, diff) => ({
    ...savePatch(`${stateDir}/runs/${RUN}`, name, Buffer.from(diff), new Redactor()),
    withheld: [],
  });
  const records = Object.entries(scenarios).map(([name, { diff, ...fields }]) =>
    aScenario({ name, ...fields, patch: diff === undefined ? undefined : patchOf(name, diff) }),
  );
  writeFiles(stateDir, { [`runs/${RUN}/report.json`]: aRecord(records) });
  return stateDir;
}

const CANDIDATES = {
  pin: { diff: 'one\n', changes: changing('package.json') },
  mirror: {
    diff: 'one\n',
    verdict: 'failed',
    steps: [aStep({ status: 'failed' })],
    connections: [aDenial(), aDenial({ step: 'other' })],
    changes: changing('package.json', 'packages/some/deeply/nested/folder/of/the/project/.npmrc'),
  },
  nothing: { diff: '', changes: changing() },
  leaky: { diff: `ghp_${'a'.repeat(36)}\n`, repo: 'acme/fork', isolation: { level: 'observed', limits: [] } },
};

test("a run's scenarios stand side by side", async () => {
  const { stdout } = await cli(['compare', RUN], { stateDir: storeOf(CANDIDATES) });
  expect(stdout).toBe(`1  7-1-abc123/pin
2  7-1-abc123/mirror
3  7-1-abc123/nothing
4  7-1-abc123/leaky

                                   1 pin          2 mirror       3 nothing      4 leaky
verdict                            ✓ passed       ✗ failed       ✓ passed       ✓ passed
time                               1.5s           1.5s           1.5s           1.5s
repository                         acme/app       acme/app       acme/app       acme/fork
commit                             aaaaaaa        aaaaaaa        aaaaaaa        aaaaaaa
isolation                          enforced       enforced       enforced       observed
steps                              1              1              1              1
  test                             ✓ passed 1.2s  ✗ failed 1.2s  ✓ passed 1.2s  ✓ passed 1.2s
hosts                              0              1              0              0
  cdn.example.com:443              ·              denied         ·              ·
scripts                            no review      no review      no review      no review
changes                            1              2              0              unknown
  package.json                     modified       modified       ·              ?
  packages/some/deeply/nested/folder/of/the/project/.npmrc
                                   ·              modified       ·              ?
patch                              4B             same as 1      empty          redacted

Next, to bring a change that passed into your checkout:
  firstrun apply 7-1-abc123 --scenario pin
`);
});

test.each([40, 60])('the tables fit %d columns, and lose no scenario', async (width) => {
  const { stdout } = await cli(['compare', RUN], { stateDir: storeOf(CANDIDATES), env: { COLUMNS: String(width) } });
  const tables = stdout.split('\n\n').slice(1, -1).join('\n');
  expect(tables.split('\n').filter((line) => line.length > width)).toEqual([]);
  expect(tables).toMatch(/1 pin.*2 mirror.*\.npmrc.*3 nothing.*4 leaky/s);
});

test('in a long list the differences come first, and names cannot act on the terminal', async () => {
  const shared = Array.from({ length: 30 }, (_, index) => `file-${index}`);
  const stateDir = storeOf({ a: { changes: changing(...shared) }, b: { changes: changing(...shared, 'x\x1b[2J\ny') } });
  const { stdout } = await cli(['compare', RUN], { stateDir });
  expect(stdout).toMatch(/changes +30 +31\n {2}x y +· +modified\n.*and 11 more/s);
  expect(stdout).toContain(`firstrun report ${RUN}`);
});

test('--json keeps the order asked for, and says which patch apply would refuse', async () => {
  const { record } = await cliJson(['compare', `${RUN}/leaky`, `${RUN}/mirror`], { stateDir: storeOf(CANDIDATES) });
  expect(record.columns).toMatchObject([
    { scenario: 'leaky', refusal: 'patch-redacted', changes: null, scripts: null },
    { scenario: 'mirror', refusal: null, hosts: [{ host: 'cdn.example.com', port: 443, decision: 'denied' }] },
  ]);
});

test.each([
  [`${RUN}/pin`, /fewer than two/],
  [`${RUN}/pni`, /no scenario "pni".*pin/],
])('compare %s is bad usage', async (id, words) => {
  const { code, record } = await cliJson(['compare', id], { stateDir: storeOf(CANDIDATES) });
  expect([code, record.error.code]).toEqual([2, 'usage']);
  expect(`${record.error.message} ${record.error.help}`).toMatch(words);
});

test('evidence from before there were patches is compared', async () => {
  const { stdout } = await cli(['compare', '1-1-format', '--state-dir', resolve('test/fixtures/evidence/format-1')]);
  expect(stdout).toMatch(/✗ failed +! crashed.*web postinstall.*patch +none +none.*report 1-1-format --state-dir /s);
});

describeWith(['bwrap'], 'two runs', () => {
  test('are compared, and the command that is offered applies the one that passed', async () => {
    const [cwd, stateDir] = [makeRepo({ conf: 'bad\n' }), scratch()];
    const ids = [];
    for (const value of ['worse', 'good']) {
      writeFiles(cwd, { 'try.json': { scenarios: { fix: script(`echo ${value} >conf; grep -q good conf`) } } });
      ids.push((await cliJson(['run', '--file', 'try.json'], { cwd, stateDir })).record.runId);
    }
    const { record } = await cliJson(['compare', ...ids], { stateDir });
    expect(record.columns.map(({ verdict }) => verdict)).toEqual(['failed', 'passed']);
    const applied = await cliJson(record.next[1].trim().split(' ').slice(1), { cwd, stateDir });
    expect(applied.record).toMatchObject({ runId: ids[1], files: [{ path: 'conf', status: 'modified' }] });
  });
});
