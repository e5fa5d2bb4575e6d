import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { readLog } from '../../src/evidence/logs.ts';
import { openEvidence } from '../../src/evidence/open.ts';
import { fetchEvidence } from '../../src/github/evidence.ts';
import { aRecord, aScenario } from '../action/records.ts';
import { startGitHubApi } from '../support/github-api.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { scratch } from '../support/scratch.ts';
import { addEvidence, zipOf } from './archives.ts';

let api;
let around;
beforeAll(async () => (api = await startGitHubApi()));
beforeEach(() => api.reset());
afterAll(() => api.close());

const ID = '7-1-abc123';
function open(id, limits = {}) {
  around = scratch();
  return fetchEvidence(api.repo, id, join(around, 'folder'), { paced: false, limits });
}
const logsOf = ({ record, runDir }) =>
  record.scenarios.map(({ name, steps }) => [name, readLog(runDir, steps[0].log)?.text]);
const refusal = (code, message) => ({ code, message: expect.stringContaining(message) });

test('a failure opens with its full logs, and the token stays with the API', async () => {
  addEvidence(api, ID, 'failed');
  addEvidence(api, '7-1-other1', 'passed');
  const evidence = await open(ID);
  expect(evidence).toMatchObject({ record: { runId: ID, verdict: 'failed' }, notes: [] });
  expect(logsOf(evidence)).toEqual([['web', `all of ${ID}`]]);
  expect(api.downloads).toEqual([{ authorization: undefined }, { authorization: undefined }]);
});

test.each([
  ['pruned', undefined],
  ['corrupt', Buffer.from('no zip')],
])('a failure whose logs are %s opens with their ends', async (_, zip) => {
  addEvidence(api, ID, 'failed', { logs: false });
  if (zip) api.addArtifact({ name: `firstrun-${ID}-fail-logs`, zip });
  const evidence = await open(ID);
  expect(logsOf(evidence)).toEqual([['web', `end of ${ID}`]]);
  expect(evidence.notes).toEqual([expect.stringContaining('The full logs')]);
});

describe("a workflow run's id", () => {
  test('merges the legs, where the latest attempt decides and a plan gives way', async () => {
    addEvidence(api, '7-1-plan00', 'planned', { name: 'api' });
    addEvidence(api, '7-1-aaaaaa', 'passed', { name: 'api' });
    addEvidence(api, '7-1-bbbbbb', 'failed');
    addEvidence(api, '7-2-cccccc', 'failed');
    addEvidence(api, '7-10-dddddd', 'passed');
    addEvidence(api, '77-1-eeeeee', 'failed');
    const evidence = await open('7');
    expect(evidence.record).toMatchObject({ runId: '7', verdict: 'passed' });
    expect(logsOf(evidence)).toEqual([
      ['api', 'all of 7-1-aaaaaa'],
      ['web', 'all of 7-10-dddddd'],
    ]);
    expect(evidence.notes).toEqual(
      expect.arrayContaining([
        'Run 7-1-aaaaaa: passed.',
        'Earlier attempt: web failed in run 7-2-cccccc, replaced by attempt 10.',
      ]),
    );
    expect(openEvidence(evidence.runDir, '7')).toEqual(evidence.record);
  });

  test('keeps equal names apart', async () => {
    addEvidence(api, '7-1-aaaaaa', 'failed');
    addEvidence(api, '7-1-bbbbbb', 'passed');
    const evidence = await open('7');
    expect(evidence.record.verdict).toBe('failed');
    expect(logsOf(evidence)).toEqual([
      ['web-aaaaaa', 'all of 7-1-aaaaaa'],
      ['web-bbbbbb', 'all of 7-1-bbbbbb'],
    ]);
  });

  test.each([
    ['passed', 'success', 'passed'],
    ['passed', 'failure', 'failed'],
    ['failed', null, 'failed'],
  ])(
    'with one failed leg, one %s and one re-run, in a run that ends in %s, is %s',
    async (other, conclusion, verdict) => {
      api.addRun(7, { run_attempt: 2, conclusion });
      addEvidence(api, '7-1-aaaaaa', 'failed');
      addEvidence(api, '7-1-bbbbbb', other);
      addEvidence(api, '7-2-cccccc', 'passed');
      const { record, notes } = await open('7');
      expect(record.verdict).toBe(verdict);
      expect(notes.join()).toContain('only some legs of web');
    },
  );

  test('names an expired pass, and is no pass where a failure has expired', async () => {
    addEvidence(api, '7-1-aaaaaa', 'passed');
    addEvidence(api, '7-1-bbbbbb', 'passed', { name: 'api', expired: true });
    expect((await open('7')).notes.join()).toContain('7-1-bbbbbb has expired');
    addEvidence(api, '7-1-cccccc', 'failed', { name: 'cli', expired: true });
    await expect(open('7')).rejects.toMatchObject(refusal('expired-run', '7-1-cccccc'));
  });

  test('says where the workflow run knows more than the evidence', async () => {
    api.addRun(7, { run_attempt: 2, conclusion: 'failure' });
    addEvidence(api, ID, 'passed');
    expect((await open('7')).notes.join()).toMatch(/Attempt 2 .* no evidence.*did not succeed/);
  });

  test("makes no path of a scenario's name", async () => {
    addEvidence(api, '7-1-aaaaaa', 'passed');
    addEvidence(api, '7-1-bbbbbb', 'passed', { name: '../../out', logs: false });
    expect((await open('7')).record.scenarios.map(({ name }) => name)).toEqual(['web', 'scenario']);
    expect(readdirSync(around)).toEqual(['folder']);
  });
});

describe('evidence that cannot be opened', () => {
  const addZip = (zip, fields = {}) => api.addArtifact({ name: `firstrun-${ID}-pass`, zip, ...fields });
  const record = aRecord([aScenario()]);
  const meanwhile = (kind) => () => {
    addEvidence(api, ID, 'passed');
    api.trouble({ method: 'GET', kind, after: 2 });
  };

  test.each([
    ['unknown-run', 'has no run', () => api.addRun(8)],
    ['pruned-run', 'pruned or deleted', () => api.addRun(7)],
    ['pruned-run', 'pruned or deleted', meanwhile('deleted-meanwhile')],
    ['expired-run', 'has expired (2026-01-08', () => addEvidence(api, ID, 'failed', { expired: true })],
    ['expired-run', 'has expired', meanwhile('expired-meanwhile')],
    ['corrupt-evidence', 'unsafe to unpack', () => addZip(Buffer.from('no zip'))],
    ['corrupt-evidence', 'not valid JSON', () => addZip(zipOf({ 'report.json': '{' }))],
    ['corrupt-evidence', 'another run', () => addZip(zipOf({ 'report.json': { ...record, runId: '8-1-abc123' } }))],
    ['newer-format', 'format 99', () => addZip(zipOf({ 'report.json': { schemaVersion: 99 } }))],
    ['github', 'actions: read', () => api.permit({})],
  ])('is %s: %s', async (code, message, arrange) => {
    arrange();
    await expect(open(ID)).rejects.toMatchObject(refusal(code, message));
  });

  test.each([
    ['gave no address', () => ({})],
    ['the storage answered 404', () => ({ location: `${api.url}/nothing` })],
  ])('is a download that goes wrong: %s', async (message, headers) => {
    addEvidence(api, ID, 'passed');
    const front = await listenOnLoopback(
      createServer(async ({ url, headers: { authorization } }, response) => {
        if (url.endsWith('/zip')) return response.writeHead(302, headers()).end();
        const answer = await fetch(api.url + url, { headers: { authorization } });
        response.writeHead(200, { 'content-type': 'application/json' }).end(await answer.text());
      }),
    );
    const opening = fetchEvidence({ ...api.repo, apiUrl: front.url }, ID, scratch(), { paced: false });
    await expect(opening.finally(front.close)).rejects.toMatchObject(refusal('github', message));
  });

  test('is unknown for an attempt that never was', async () => {
    api.addRun(7);
    await expect(open('7-2-abc123')).rejects.toMatchObject({ code: 'unknown-run' });
  });

  test.each([
    ['invalid relative path', { '../../out': 'x' }, {}],
    ['is a link', { link: ['..', { os: 3, attrs: 0o120777 * 0x10000 }] }, {}],
    ['too much', { a: 'x'.repeat(6000), b: 'x'.repeat(6000) }, { bytes: 10_000 }],
    ['too many', { a: '', b: '', c: '' }, { entries: 3 }],
    ['larger than 100B', {}, { archiveBytes: 100 }],
  ])('is an archive of which it says: %s', async (message, files, limits) => {
    addZip(zipOf({ 'report.json': record, ...files }), { bytes: 1 });
    await expect(open(ID, limits)).rejects.toMatchObject(refusal('corrupt-evidence', message));
    expect(existsSync(join(around, 'out'))).toBe(false);
  });

  test.each([
    ['too many bytes', 24],
    ['checksum', 16],
  ])('is an archive that lies about an entry: %s', async (message, offset) => {
    const zip = zipOf({ 'report.json': 'x'.repeat(1_000_000) });
    zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + offset);
    addZip(zip);
    await expect(open(ID)).rejects.toMatchObject(refusal('corrupt-evidence', message));
  });
});
