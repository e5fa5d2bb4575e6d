import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { CAUSES } from '../../src/evidence/causes.ts';

test('docs/causes.md has a section for each cause, and no other', () => {
  expect(readFileSync('docs/causes.md', 'utf8').match(/(?<=^## ).*/gm)).toEqual(CAUSES);
});

test('each cause has a file of its name, but for those that need no diagnosis', () => {
  const files = readdirSync('src/diagnosis/causes').map((name) => name.replace('.ts', ''));
  expect(new Set([...files, 'cancelled', 'fail-on'])).toEqual(new Set(CAUSES));
});
