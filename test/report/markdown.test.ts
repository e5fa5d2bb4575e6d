import { expect, test } from '@jest/globals';
import { marked } from 'marked';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { aDenial, aRecord, aScenario, aStep } from '../action/records.ts';
import { recordSaying } from './records.ts';

test('the story is open, and the rest is folded', () => {
  const record = recordSaying('words');
  delete record.scenarios[0].base;
  delete record.scenarios[0].fixes;
  const summary = renderMarkdown(record);
  const story = summary.slice(0, summary.indexOf('<details>'));
  expect(story).toMatch(/❌ failed[^]*Most likely a policy denial[^]*What to do next[^]*\| Step \| Command/);
  expect(story.split('\n').filter(Boolean).length).toBeLessThan(25);
  expect(summary).toContain(
    '<summary>Changed files: 3</summary>\n\n| File | Change |\n| --- | --- |\n| `words` | added |',
  );
  expect(summary).toMatch(/<summary>Install review: high risk[^]*Not seen: words/);
});

test('the story names who asked for a denied host, and counts repeated lines', () => {
  const steps = [aStep({ status: 'failed', excerpt: ['again', 'again', 'end'] })];
  const connections = [aDenial({ origin: { package: 'kit', script: 'postinstall' } })];
  const [story] = renderMarkdown(aRecord([aScenario({ verdict: 'failed', steps, connections })])).split('<details>');
  expect(story).toContain('kit (postinstall) tried to download from cdn.example.com:443 and was denied');
  expect(story).toContain('text\nagain  [2 times]\nend\n');
});

test('no part of a record adds markup', () => {
  const tags = (text) => marked.parse(renderMarkdown(recordSaying(text))).match(/<(?!\/?code\b)[^>]*>/g);
  expect(tags('</details><b>[a](b) | ```\n# x')).toEqual(tags('plain'));
});

test('a cut leaves no tag open, and takes folds before any story', () => {
  const connections = Array.from({ length: 100 }, () => aDenial({ host: '界'.repeat(500), reason: '界'.repeat(500) }));
  const scenarios = Array.from({ length: 8 }, (_, n) => aScenario({ name: `s${n}`, verdict: 'failed', connections }));
  const summary = renderMarkdown(aRecord(scenarios));
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary).toMatch(/### s7: ❌ failed[^]*This summary is cut short/);
  expect(summary.split('<details>').length).toBe(summary.split('</details>').length);
});
