import { expect, test } from '@jest/globals';
import { openTree } from '../../../src/files/tree.ts';
import { planScenario } from '../../../src/plan/plan.ts';
import { scenarioWith } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const NAMES = Array.from({ length: 100 }, (_, index) => `m${index}`);
const modules = NAMES.map((name) => `<module>${name}</module>`).join('');

test.each([
  ['pom.xml', '<project/>', { 'pom.xml': `<project><modules>${modules}</modules></project>` }],
  ['build.gradle', "plugins { id 'java' }", { 'settings.gradle': '' }],
])('the modules with a %s are one project, and not read again for each', (file, text, top) => {
  const tree = openTree(scratch({ ...top, ...Object.fromEntries(NAMES.map((name) => [`${name}/${file}`, text])) }));
  const paths = [];
  const read = (path, limit) => (paths.push(path), tree.read(path, limit));
  const { projects } = planScenario(scenarioWith(), { ...tree, read }, {});

  expect(projects.map(({ directory }) => directory)).toEqual(['.']);
  expect(paths.filter((path) => path === `m7/${file}`)).toHaveLength(1);
});
