import type { NotProved, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { projectName } from './projects.ts';

export const LEARNING =
  'A learning run: public hosts were open, so this does not show that the scenario works as written.';

const MOST_OTHERS = 5;

export function proofName(action: string): string {
  return action === 'test' ? 'tests' : action;
}

/** Such as `Passed: install, build. Not proved: tests (no test ran).` Undefined where the record does not say. */
export function proofLine(scenario: ScenarioRecord, escape: (text: string) => string = String): string | undefined {
  const { verdict, proved = [], notProved: all = [], steps } = scenario;
  const notProved = all.filter(({ code }) => code !== 'project-not-run');
  const others = all.filter((one) => !notProved.includes(one)).map(projectName);
  const more = others.length > MOST_OTHERS ? ` and ${others.length - MOST_OTHERS} more` : '';
  const isUncounted = proved.includes('test') && steps.every(({ tests }) => !tests?.passed);
  const sentences = [
    proved.length > 0 && `${verdict === 'passed' ? 'Passed' : 'Proved'}: ${escape(proved.map(proofName).join(', '))}.`,
    notProved.length > 0 &&
      `${verdict === 'planned' ? 'Would not prove' : 'Not proved'}: ${unprovedText(notProved, escape)}.`,
    others.length > 0 && `Other projects, not proved: ${escape(others.slice(0, MOST_OTHERS).join(', '))}${more}.`,
    scenario.learning && LEARNING,
    isUncounted && 'No count of tests was found, so the exit code stands.',
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

export function unprovedText(notProved: NotProved[], escape: (text: string) => string = String): string {
  return notProved.map((one) => `${escape(unprovedName(one))} (${escape(one.message)})`).join(', ');
}

/** Such as `tests`, or for one project of several `tests in api`. */
export function unprovedName({ action, code, directory, manager }: NotProved): string {
  // The step `service` may well have passed, with the others.
  if (code === 'service-not-started') return 'a container';
  if (manager === undefined) return proofName(action);
  return `${proofName(action)} ${directory === '.' ? `of the root's ${manager} project` : `in ${directory}`}`;
}

/** Such as `12 passed, 1 skipped`. */
export function testsText({ tests }: StepRecord): string | undefined {
  if (tests === undefined) return undefined;
  const counts = (['passed', 'failed', 'skipped'] as const).flatMap((key) =>
    tests[key] ? `${tests[key]} ${key}` : [],
  );
  return counts.join(', ') || 'no test ran';
}
