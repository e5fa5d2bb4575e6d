import { expect, test } from '@jest/globals';
import { decidingStep } from '../../src/evidence/verdict.ts';

test.each([
  ['"install" is not allowed', false],
  ['the install review found high risk, and install.max-risk is low', true],
  ['install.scripts cannot be kept: the command is not a plain install', true],
  ['`install.scripts` cannot be kept: Cargo always runs build.rs', true],
])('a detected install blocked because %s decides the verdict: %s', (reason, decides) => {
  expect(decidingStep([{ status: 'blocked', detected: true, reason }]) !== undefined).toBe(decides);
});
