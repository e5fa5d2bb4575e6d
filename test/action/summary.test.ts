import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { marked } from 'marked';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { aDenial, aRecord, aScenario, aStep } from './records.ts';

function recordSaying(text) {
  const envFiles = [{ file: text, missing: [text] }];
  const said = { reason: text, help: text };
  const step = aStep({ id: text, command: text, status: 'failed', excerpt: [text], log: text, envFiles, ...said });
  const scenario = aScenario({
    name: text,
    intent: text,
    repo: text,
    directory: text,
    managerVersion: text,
    verdict: 'failed',
    steps: [step],
    notices: [{ level: 'warning', message: text, help: text, place: { file: text } }],
    connections: [aDenial({ step: text, host: text, ...said })],
    ...said,
  });
  return aRecord([scenario, scenario]);
}

const html = (record) => marked.parse(renderMarkdown(record));
const structure = (record) => html(record).match(/<(?!\/?code\b)[^>]*>/g);

test('it shows the verdict, the failing lines, the remedy and what was touched', () => {
  const steps = [aStep({ status: 'failed', reason: 'exit code 1', excerpt: ['expected 2 to be 3'] })];
  const connections = [aDenial({ help: 'network: { hosts: { test: [cdn.example.com] } }' })];
  const summary = renderMarkdown(aRecord([aScenario({ verdict: 'failed', steps, connections })]));
  expect(summary).toMatch(/^## Firstrun: ❌ failed/);
  expect(summary).toContain('| test | `npm test` | ❌ failed: exit code 1 |');
  expect(summary).toContain('expected 2 to be 3');
  expect(summary).toContain('| `cdn.example.com:443` |  | **denied** |');
  expect(summary).toContain(connections[0].help);
  expect(summary).toContain('- Dependency network: not used\n- Install scripts: not run');
  expect(summary).toContain('The kernel is shared.');
});

test("a repository's text adds no link, image, heading, cell or HTML", () => {
  const markup = ['<img src=x>', '</details>', '<!--', '[a](b)', '![a](b)', 'https://a.example', 'www.a.example'];
  const marks = ['a@b.example', '`', '```', '|', '\\', '\n', '\r', ' ', '# ', '- ', '---', '1. ', '> ', '*', '_', '~'];
  const hostile = fc.array(fc.constantFrom(...markup, ...marks), { minLength: 1, maxLength: 6 });
  const plain = structure(recordSaying('plain'));
  fc.assert(
    fc.property(hostile, (pieces) => {
      expect(structure(recordSaying(`${pieces.join('')}x`))).toEqual(plain);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a command reads as it was written', () => {
  const steps = [aStep({ command: 'grep "a\\|b" *.md | wc -l' }), aStep({ command: 'echo `date`' })];
  const page = html(aRecord([aScenario({ steps })])).replaceAll('&quot;', '"');
  expect(page).toContain('<code>grep "a\\|b" *.md | wc -l</code>');
  expect(page).toContain('<code>echo `date`</code>');
});

test('a huge run stays under 1 MiB, with its failure first', () => {
  const steps = Array.from({ length: 150 }, () => aStep({ command: '界'.repeat(5000) }));
  const passed = Array.from({ length: 20 }, () => aScenario({ steps }));
  const summary = renderMarkdown(aRecord([...passed, aScenario({ name: 'last', verdict: 'failed' })], 'failed'));
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary).toContain('### last: ❌ failed');
  expect(summary).toContain('This summary is cut short.');
});
