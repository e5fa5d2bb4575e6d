import { describe, expect, jest, test } from '@jest/globals';
import picocolors from 'picocolors';
import { annotationsFor } from '../../src/action/annotations.ts';
import { GroupedLog } from '../../src/action/log.ts';
import { renderComment } from '../../src/report/comment.ts';
import { renderHtml } from '../../src/report/html.ts';
import { renderJunit } from '../../src/report/junit.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { storyOf } from '../../src/report/story.ts';
import { reportText } from '../../src/report/text.ts';
import { reviewLine } from '../../src/report/wording.ts';
import { aDenial, aRecord, aScenario, aStep } from '../action/records.ts';
import { scratch } from '../support/scratch.ts';
import { aReview } from './records.ts';

function actionLog({ scenarios: [scenario] }) {
  let output = '';
  const write = jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output += text)));
  const log = new GroupedLog();
  for (const step of scenario.steps) log.show({ type: 'step-end', scenario, step });
  log.show({ type: 'scenario-end', scenario });
  write.mockRestore();
  return output;
}

const comment = (record) => renderComment(record, { head: 'abc', runUrl: 'https://example.com/run' }).body;
const VIEWS = Object.entries({
  terminal: (record) => reportText(record, '/run', picocolors.createColors(false)).join('\n'),
  markdown: (record) => renderMarkdown(record).replaceAll('\\', ''),
  html: (record) => renderHtml(record, scratch({})),
  junit: renderJunit,
  annotations: (record) =>
    annotationsFor(record)
      .map(({ message }) => message)
      .join('\n'),
  'action log': actionLog,
});

const help = 'network: { hosts: { test: [cdn.example.com] } }';
const fixes = [{ summary: 'Let the clone in', grants: true, scenario: { clone: ['acme/kit'] } }];
const failedStep = (fields) =>
  aStep({ status: 'failed', reason: 'it stopped', excerpt: ['the last words'], ...fields });
const failed = (fields) =>
  aScenario({ verdict: 'failed', reason: 'test: it stopped', steps: [failedStep()], proved: [], ...fields });
const DENIED = failed({
  help: `To allow it, add to the scenario:  ${help}`,
  steps: [failedStep({ failFastOperation: 'network-connect' })],
  failure: { kind: 'policy', cause: 'host-denied', evidence: 'kit asked for cdn.example.com' },
  connections: [aDenial({ help })],
  fixes,
});

describe.each(VIEWS)('%s', (_, view) => {
  const show = (scenario) => view(aRecord([scenario]));

  test('tells what failed, why, the lines and the fix, in that order and once', () => {
    const shown = show(DENIED);
    const once = ['kit asked for', 'docs/causes.md#host-denied', 'the last words', 'Let the clone in', '[acme/kit]'];
    expect(once.map((part) => shown.split(part).length - 1)).toEqual([1, 1, 1, 1, 1]);
    const places = ['it stopped', ...once].map((part) => shown.indexOf(part));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(shown).toContain('firstrun fix');
    expect(shown).not.toContain(help);
  });

  test('blames nobody for an unknown cause', () => {
    const shown = show(failed({ failure: { kind: 'repository', cause: 'unknown', evidence: 'test: it stopped' } }));
    expect(shown).toMatch(/Cause unknown; the log ends:[^]*the last words/);
    expect(shown).not.toMatch(/\bfault|likely|firstrun fix/);
  });

  test('tells evidence that has no cause and no fixes', () => {
    const shown = show(failed({ failure: { kind: 'policy', evidence: 'a denial' }, connections: [aDenial({ help })] }));
    for (const part of ['Most likely a policy denial: a denial', 'the last words', help]) expect(shown).toContain(part);
  });

  test.each(['planned', 'passed'])('shows the fixes of a scenario that is %s', (verdict) => {
    expect(show(aScenario({ verdict, fixes }))).toMatch(/Let the clone in[^]*clone: \[acme\/kit\]/);
  });

  test('gives each project that failed its own cause', () => {
    const inProject = (id, fields) => failedStep({ id, project: { directory: id, ecosystem: 'node' }, ...fields });
    const failure = { kind: 'missing-tool', cause: 'tool-missing', evidence: 'jq is missing' };
    const steps = [inProject('api'), inProject('web', { failure, excerpt: ['other words'], help: 'Install jq.' })];
    const shown = show({ ...DENIED, steps });
    expect(shown).toMatch(/kit asked for[^]*the last words[^]*jq is missing[^]*other words[^]*Install jq/);
  });
});

test.each([...VIEWS, ['comment', comment]])('%s marks a learning run, whatever its verdict', (_, view) => {
  const [passed, broken] = [aScenario({ learning: true, proved: ['test'] }), failed({ learning: true })];
  for (const scenarios of [[passed], [broken], [broken, broken]])
    expect(view(aRecord(scenarios))).toContain('A learning run');
});

test('a fix that allows an action replaces the lines for the file, and not the flag', () => {
  const failure = { kind: 'policy', cause: 'action-not-allowed', evidence: 'words' };
  const remedies = (place) => storyOf(failed({ failure, fixes, help: 'Allow it.', place })).explanations[0].remedies;
  expect([remedies({ file: 'firstrun.yml' }), remedies(undefined)]).toEqual([[], ['Allow it.']]);
});

test('the comment has the code and the fix, and nothing that could quote a log', () => {
  const body = comment(aRecord([DENIED]));
  expect(body).toMatch(/`docs\/causes.md#host-denied`[^]*Let the clone in[^]*firstrun fix[^]*```yaml[^]*\[acme\/kit\]/);
  expect(body).not.toMatch(/kit asked for|the last words/);
  expect(comment(aRecord([failed({ failure: { cause: 'unknown', evidence: 'words' } })]))).toContain(
    '**Cause:** unknown',
  );
});

test("an annotation's fix is not lost to a long excerpt", () => {
  const excerpt = Array.from({ length: 19 }, (_, n) => String(n).padEnd(240, 'x'));
  const [{ message }] = annotationsFor(aRecord([{ ...DENIED, steps: [failedStep({ excerpt })] }]));
  expect(message.slice(0, 4096)).toMatch(/18x+…[^]*\[acme\/kit\]/);
});

test.each([
  ['test: it stopped', 'Cause: readme-wrong'],
  ['it met a limit: it stopped', 'Cause: readme-wrong'],
  ['test: it stopped, and nothing installs', 'Cause (readme-wrong): nothing installs'],
])('the cause does not repeat the reason: %s', (evidence, cause) => {
  const failure = { kind: 'repository', cause: 'readme-wrong', evidence };
  expect(storyOf(failed({ failure })).explanations).toMatchObject([{ cause }]);
});

test.each([
  [[{ code: 'packages-from-git', packages: ['a'], more: 1 }], '2 git or URL dependencies'],
  [[{ code: 'packages-not-read', packages: ['a'] }, { code: 'file-missing' }], '1 dependency, other parts'],
  [[{ code: 'lockfile-missing' }, { code: 'archives-not-opened' }], "unlocked dependencies, the dependencies' code"],
  [undefined, 'part of the install'],
])("a review's line names what was not reviewed: %j", (typedGaps, names) => {
  const line = reviewLine(aScenario({ review: aReview({ unseen: ['a sentence'], typedGaps }) }));
  expect(line).toBe(`high risk, 0 install scripts seen, 0 findings. Not reviewed: ${names}`);
});
