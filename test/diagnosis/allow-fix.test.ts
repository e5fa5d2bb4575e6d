import { expect, test } from '@jest/globals';
import { allowFixes } from '../../src/diagnosis/allow-fix.ts';
import { explainHowToAllow } from '../../src/plan/allowlist.ts';
import { ACTIONS } from '../../src/scenario/scenario.ts';

test("the fix and the remedy name the same flag, which takes nothing from the caller's list", () => {
  const withheld = ACTIONS.filter((action) => action !== 'build' && action !== 'test');
  const scenario = { name: 'main', place: { file: 'f.yml' }, allow: ['test'], withheld };
  const [fix] = allowFixes(scenario, ['install', 'test']);
  expect(fix.scenario).toEqual({ allow: ['install', 'test'] });
  for (const text of [fix.summary, explainHowToAllow(['install'], scenario)])
    expect(text).toContain('--allow install,build,test');
});
