import { expect, test } from '@jest/globals';
import picocolors from 'picocolors';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { reportText } from '../../src/report/text.ts';
import { aDenial, aRecord, aScenario, aStep } from '../action/records.ts';
import { aFinding, aReview } from './records.ts';

const told = (fields) => reportText(aRecord([aScenario(fields)]), '/run', picocolors.createColors(false)).join('\n');
const failed = { verdict: 'failed', steps: [aStep({ status: 'failed', log: 'main/logs/test.log' })] };
const script = { package: 'kit', version: '1.0.0', event: 'postinstall', command: null };

test.each([
  [{ ...failed, connections: [aDenial({ help: 'the lines' })] }, 'Next: To allow it, add to the scenario:  the lines'],
  [{ ...failed, kept: '/work' }, /Kept: \/work\n.*Next: read \/run\/main\/logs\/test\.log\.$/s],
  [{ connections: Array(12).fill(aDenial()) }, 'The report lists 2 more denied hosts.'],
  [
    { ...failed, connections: 'abcdef'.split('').map((host) => aDenial({ host })) },
    'denied d:443\nreport.json has 2 more.',
  ],
  [{ connections: [aDenial({ decision: 'allowed', reason: 'timed out' })] }, 'test: cdn.example.com:443 timed out'],
  [{ isolation: { level: 'observed', limits: [] } }, 'nothing was enforced'],
  [{ steps: [aStep({ action: 'rollback', rolledBackTo: 'c', undoneCount: 2 })] }, '✓ test  rolled back 2 changes'],
  [
    { verdict: 'planned', review: aReview({ scripts: [script], findings: [aFinding()] }) },
    /high +scripts\/setup.sh:3: It runs a download. \[a-rule\]\n {2}script kit@1.0.0 \(postinstall\): command not seen/,
  ],
])('case %# is told', (fields, words) => {
  expect(told(fields)).toMatch(words);
});

test('a host that the scenario ignores is never the remedy', () => {
  const fields = { ...failed, connections: [aDenial({ help: 'the lines', ignored: true })] };
  expect(told(fields)).toContain('Next: read /run/main/logs/test.log');
  expect(told(fields) + renderMarkdown(aRecord([aScenario(fields)]))).not.toContain('the lines');
});
