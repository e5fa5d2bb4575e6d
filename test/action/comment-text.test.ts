import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { marked } from 'marked';
import { renderComment } from '../../src/report/comment.ts';
import { aBase, aDifference, aRecord, aScenario, aStep } from './records.ts';

const runUrl = 'https://github.example/acme/app/actions/runs/7';
const render = (...scenarios) => renderComment(aRecord(scenarios.map(aScenario)), { head: 'c'.repeat(40), runUrl });
const failed = { verdict: 'failed', steps: [aStep({ status: 'failed', reason: 'exit code 1' })] };
const differing = (...differences) => aBase({ differences });

test.each([
  ['all clear', false, { base: aBase() }],
  ['all clear', false, { base: differing(aDifference('slower')) }],
  ['not fully compared', false, { base: aBase({ caveats: ['The list of hosts is cut.'] }) }],
  ['not fully compared', false, { base: aBase({ standing: 'unknown', commit: null }) }],
  ['not fully compared', false, { verdict: 'planned' }],
  ['already broken', false, { ...failed, base: aBase({ standing: 'already-broken' }) }],
  ['breaks setup', true, { ...failed, base: aBase({ standing: 'broken-here' }) }],
  ['affects setup', true, { base: aBase({ standing: 'fixed' }) }],
  ['affects setup', true, { base: differing(aDifference('env-key-added')) }],
  ['does not pass', true, failed],
  ['does not pass', true, { verdict: 'failed', reason: 'fail-on new-host cannot be checked.', base: aBase() }],
  ['does not pass', true, { verdict: 'failed', base: differing(aDifference('host-added', { fails: true })) }],
])('the headline says "%s", and news is %s (%#)', (words, news, scenario) => {
  const comment = render({ name: 'quiet', base: aBase() }, scenario);
  expect([comment.body.split('\n')[0], comment.news]).toEqual([expect.stringContaining(words), news]);
  expect(comment.body).not.toContain('quiet');
});

test('failures come first, and within them what fails the check', () => {
  const place = { file: 'package.json', line: 5 };
  const script = aDifference('script-added', {
    message: 'tool@1.0.0 has a new script: node get.js',
    place,
    fails: true,
  });
  const host = aDifference('host-added', { message: 'Step install calls a new host: cdn.example.com:443' });
  const { body } = render(
    { name: 'docs', base: aBase({ standing: 'fixed' }) },
    { name: 'web', verdict: 'failed', reason: 'fail-on forbids it', base: differing(host, script) },
    { name: 'lost', verdict: 'planned' },
  );
  expect(body.split('\n').filter(Boolean).slice(1, -1)).toEqual([
    '❌ `web` failed: its steps pass, but `fail-on` refuses it (base `bbbbbbb`)',
    '- **New install script, which fails the check:** `tool@1.0.0` has a new script: `node get.js` (`package.json:5`)',
    '- **New host:** Step install calls a new host: `cdn.example.com:443`',
    '✅ `docs` passed: fixed by this change (base `bbbbbbb`)',
    '`lost` was only planned',
  ]);
});

test('it says when packages came from the cache', () => {
  expect(render({ cache: { step: 'install', restored: 1, hosts: [] } }).body).toContain('came from the cache');
  expect(render({}).body).not.toContain('cache');
});

test('it stays short, and counts what it leaves out', () => {
  const differences = Array.from({ length: 25 }, () => aDifference('host-added', { message: '界'.repeat(5000) }));
  const { body } = render(...Array.from({ length: 50 }, () => ({ base: aBase({ differences }) })));
  expect(body).toMatch(/And 15 more differences.*And 4\d more scenarios/s);
  // What the longest job summary leaves of GitHub's 1 MiB.
  expect(Buffer.byteLength(body)).toBeLessThan(48_000);
});

function htmlSaying(text) {
  const place = { file: text, line: 1 };
  const step = aStep({ id: text, command: text, status: 'failed', reason: text, place });
  const differences = [
    aDifference('host-added', { message: text, place }),
    aDifference('script-added', { message: `${text}: ${text}` }),
    aDifference('step-fixed', { subject: text, message: text }),
  ];
  const base = aBase({ caveats: [text], differences });
  const early = { name: text, verdict: 'failed', steps: [], reason: `${text} ` };
  return marked.parse(render({ name: text, verdict: 'failed', steps: [step], base }, early).body);
}

const outsideCode = (html) => html.replace(/<code>[^<]*<\/code>/g, '');
const structure = (html) => outsideCode(html).match(/<[^>]*>/g);
const prose = (html) => outsideCode(html).replace(/<[^>]*>|&#39;/g, '');

test('text of the repository adds no markup, mention, reference, link or emoji', () => {
  const pieces = [
    ['@octocat', '@acme/team', '#12', 'GH-12', 'acme/app#3', 'deadbeef', 'a1b2c3d', '1234567', ':tada:', '$x$'],
    ['https://a.test', 'www.a.test', 'a@b.test', '[a](b)', '![a](b)', '[^1]', '<img src=x>', '<!--', '-->', '&#64;'],
    ['`', '``', '```', '\\', '*', '**', '_', '~~', '|', '# ', '> ', '- ', '---', '(', ')', ':', '.', ',', '"'],
    [' ', ' ', ' ', '\n', '\n\n', '\r', '\t', '\u202e', '\u2028', 'word', "it's", 'x'.repeat(390)],
  ].flat();
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
  const plain = structure(htmlSaying('word'));
  fc.assert(
    fc.property(fc.oneof(texts, fc.string({ unit: 'binary' })), (text) => {
      const html = htmlSaying(text);
      expect(structure(html)).toEqual(plain);
      expect(prose(html)).not.toMatch(/[@#$`&]|GH-\d|:\w+:|:\/\/|www\.\w|\b[\da-f]{7,}\b/i);
      expect(html).not.toContain('\u202e');
    }),
    { seed: 7, numRuns: 1500 },
  );
});
