import { expect, test } from '@jest/globals';
import { setupSections } from '../../src/plan/readme/sections.ts';

const README = [
  '# setup-tool',
  '',
  '[a]: x',
  '[a]: y',
  '',
  '```sh',
  '# Install',
  '```',
  '',
  'Getting started',
  '---',
  '',
  '### Linux',
  '',
  '    make',
  '',
  '## Licence',
  '',
  '## Development',
  'Text',
];

test.each([
  ['LF', README.join('\n')],
  ['CRLF and a byte order mark', Buffer.from(`\uFEFF${README.join('\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${README.join('\n')}`, 'utf16le')],
])('finds the setup sections and their lines: %s', (_, markdown) => {
  const sections = setupSections(markdown);
  expect(sections.map(({ title, line, endLine }) => [title, line, endLine])).toEqual([
    ['Getting started', 10, 15],
    ['Development', 19, 20],
  ]);
  expect(sections[0].blocks.find(({ token }) => token.type === 'code').line).toBe(15);
});
