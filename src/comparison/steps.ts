import type { BaseRecord, Difference, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, failingSteps } from '../evidence/verdict.ts';
import { formatDuration } from '../text/units.ts';

// Evidence that is reused was timed on another day, and perhaps on another machine.
const CLEAR_CHANGE = { fresh: { ratio: 2, floorMs: 30_000 }, reused: { ratio: 3, floorMs: 60_000 } };

/** For two runs that passed, failed or were blocked. */
export function standingOf(
  head: ScenarioRecord,
  base: ScenarioRecord,
): { standing: BaseRecord['standing']; caveat?: string } {
  if (head.verdict === 'passed') return { standing: base.verdict === 'passed' ? 'works' : 'fixed' };
  const failing = failingSteps(head.steps);
  // One project that was broken before must not excuse another's break.
  const ours = failing.find((step) => counterpart(step, base)?.status === 'passed') ?? decidingStep(head.steps);
  const there = ours && counterpart(ours, base);
  if (there ? there.status === 'passed' : base.verdict === 'passed') return { standing: 'broken-here' };
  if (ours === undefined) {
    if (head.verdict === 'failed' && head.reason === base.reason) return { standing: 'already-broken' };
    return { standing: 'unknown', caveat: `The base does not pass either, but for another reason: ${base.reason}` };
  }
  if (there && isBroken(there, base) && failsAlike(ours, there)) return { standing: 'already-broken' };
  const why =
    there?.status === 'failed'
      ? `Step ${ours.id} fails on the base too, but in another way`
      : `The base did not run step ${ours.id}`;
  const caveat = `${why}, so it cannot tell whether this change is at fault. There: ${base.reason ?? there?.reason}`;
  return { standing: 'unknown', caveat };
}

/** The base's step that does the same work. The command counts for more than the id, which moves as steps are added. */
export function counterpart(step: StepRecord, base: ScenarioRecord): StepRecord | undefined {
  const { id, action, command, directory, project } = step;
  // Projects have the same commands, so there the folder must agree too.
  const steps = base.steps.filter(
    (one) => !(project ?? one.project) || (one.directory ?? base.directory) === directory,
  );
  const sameWork = steps.filter((one) => command !== null && one.command === command && one.action === action);
  return sameWork.find((one) => one.id === id) ?? sameWork[0] ?? steps.find((one) => one.id === id);
}

/** The base's steps that may do the work of the head's step `id`. */
export function alikeSteps(id: string, head: ScenarioRecord, base: ScenarioRecord): StepRecord[] {
  return head.steps
    .filter((step) => step.id === id)
    .flatMap((step) => counterpart(step, base) ?? base.steps.filter(({ action }) => action === step.action));
}

function failsAlike(a: StepRecord, b: StepRecord): boolean {
  const way = ({ status, exitCode, watchdog, failFastTarget, reason }: StepRecord): string =>
    JSON.stringify([status, exitCode, watchdog?.trigger, failFastTarget, status === 'blocked' && reason]);
  return way(a) === way(b);
}

export function compareSteps(head: ScenarioRecord, base: ScenarioRecord): Difference[] {
  return head.steps.flatMap((step): Difference[] => {
    const { id: subject, place } = step;
    const before = counterpart(step, base);
    if (isBroken(step, head) && (before ? before.status : base.verdict) === 'passed') {
      const there = before ? 'passes on the base' : 'is new';
      const message = `Step ${subject} ${there}, and ${step.status === 'failed' ? 'fails' : 'is blocked'} here: ${step.reason}`;
      return [{ kind: 'step-broke', subject, message, place }];
    }
    if (step.status !== 'passed' || !before || !isBroken(before, base)) return [];
    const message = `Step ${subject} ${before.status === 'failed' ? 'fails' : 'is blocked'} on the base, and passes here`;
    return [{ kind: 'step-fixed', subject, message, place }];
  });
}

export function compareTimes(head: ScenarioRecord, base: ScenarioRecord, reused: boolean): Difference[] {
  const { ratio, floorMs } = CLEAR_CHANGE[reused ? 'reused' : 'fresh'];
  return head.steps.flatMap((step): Difference[] => {
    const { id: subject, status, durationMs: now, place } = step;
    const before = counterpart(step, base);
    if (status !== 'passed' || before?.status !== 'passed') return [];
    // The cache would explain the difference.
    const usesCache =
      head.cache?.step === subject || base.cache?.step === before.id || (step.project && step.action === 'install');
    if (usesCache && head.cache?.restored !== base.cache?.restored) return [];
    const [short, long] = [Math.min(now, before.durationMs), Math.max(now, before.durationMs)];
    if (long < short * ratio || long - short < floorMs) return [];
    const there = reused ? "in the base's earlier run" : 'on the base';
    const message = `Step ${subject} took ${formatDuration(now)}, against ${formatDuration(before.durationMs)} ${there}`;
    return [{ kind: now === long ? 'slower' : 'faster', subject, message, place }];
  });
}

/** A step that was only held up by another is not broken. */
function isBroken(step: StepRecord, { steps }: ScenarioRecord): boolean {
  return step.status === 'failed' || (step.status === 'blocked' && failingSteps(steps).includes(step));
}
