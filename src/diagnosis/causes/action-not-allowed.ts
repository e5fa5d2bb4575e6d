import { isSameProject } from '../../evidence/verdict.ts';
import { judgeStep } from '../../plan/allowlist.ts';
import type { PlannedStep } from '../../plan/types.ts';
import { ACTIONS } from '../../scenario/scenario.ts';
import { allowFixes } from '../allow-fix.ts';
import { excerptLine } from '../log.ts';
import type { Failed, Rule } from '../rule.ts';

const LACKS_PACKAGE =
  /command not found|(?:sh|\d): \S+: not found$|Cannot find (?:module|package) '[^./]|No module named/;
const LACKS_OUTPUT =
  /(?:Cannot find module|ENOENT|No such file).*\b(?:dist|build|out)\/|\b(?:dist|build|out)\/.*No such file/;

export const actionNotAllowed: Rule = (failed) => {
  const { record, scenario, plan, code, reason } = failed;
  if (code !== 'not-allowed' && code !== 'nothing-allowed') return undefined;
  // An app that was only detected is not launched unasked.
  const held = record.steps.filter(
    ({ status, excused, action }) =>
      status === 'blocked' && (!excused || (code === 'nothing-allowed' && action !== 'launch')),
  );
  const needed = plan?.steps
    .filter(({ id }) => held.some((one) => one.id === id))
    .flatMap((one) => needsOf(one, failed));
  return { kind: 'policy', cause: 'action-not-allowed', evidence: reason, fixes: allowFixes(scenario, needed ?? []) };
};

/** A detected install or build was left out, and the step lacks what that makes. */
export const earlierStepNotAllowed: Rule = ({ record, scenario, step }) => {
  const earlier = step ? record.steps.slice(0, record.steps.indexOf(step)) : [];
  for (const { action, excused, code, project } of earlier) {
    const pattern = { install: LACKS_PACKAGE, build: LACKS_OUTPUT }[action];
    const isLeftOut = excused && code === 'not-allowed' && isSameProject(project, step?.project);
    const line = isLeftOut && pattern && excerptLine(step, pattern);
    if (!line) continue;
    const evidence = `${action} is not allowed, and the step lacks what that may bring: ${line}`;
    return { kind: 'policy', cause: 'action-not-allowed', evidence, fixes: allowFixes(scenario, [action]) };
  }
  return undefined;
};

function needsOf(step: PlannedStep, { scenario, tree }: Failed): string[] {
  // A service's program is fetched where installs may run.
  if (step.action === 'service') return ['install', 'service'];
  const hidden = (['install', 'launch'] as const).filter((action) => {
    const allow = ACTIONS.filter((other) => other !== action);
    return judgeStep(step, { ...scenario, allow }, tree).blocked?.code === 'not-allowed';
  });
  return [step.action, ...hidden];
}
