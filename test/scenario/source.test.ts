import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findScenarioFile, readScenarioSource } from '../../src/scenario/load.ts';
import { scratch } from '../support/scratch.ts';

test.each(['yml', 'yaml', 'json'])('finds firstrun.%s and reads it as UTF-16', (extension) => {
  const file = `.github/firstrun.${extension}`;
  const project = scratch({ [file]: Buffer.from('\uFEFFé', 'utf16le') });
  expect(readScenarioSource(findScenarioFile(project), project)).toEqual({ file, text: 'é' });
});

test('finds none, and does not guess between two', () => {
  expect(findScenarioFile(scratch())).toBeUndefined();
  const project = scratch({ '.github/firstrun.yml': '', '.github/firstrun.yaml': '' });
  expect(() => findScenarioFile(project)).toThrow(/Both/);
});

test('names what is wrong with a path', () => {
  const project = scratch({ 'folder/a': '' });
  symlinkSync(join(scratch({ decoy: 'x' }), 'decoy'), join(project, 'link.yml'));
  expect(() => readScenarioSource('none.yml', project)).toThrow(/none.yml does not exist/);
  expect(() => readScenarioSource('folder', project)).toThrow(/not a regular file/);
  expect(() => readScenarioSource('link.yml', project)).toThrow(/leads out/);
});
