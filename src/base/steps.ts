import type { BaseRecord, Difference, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep } from '../evidence/verdict.ts';
import { formatDuration } from '../scenario/units.ts';

// Evidence that is reused was timed on another day, and perhaps on another machine.
const CLEAR_CHANGE = { fresh: { ratio: 2, floorMs: 30_000 }, reused: { ratio: 3, floorMs: 60_000 } };

/** For two runs that passed, failed or were blocked. */
export function standingOf(
  head: ScenarioRecord,
  base: ScenarioRecord,
): { standing: BaseRecord['standing']; caveat?: string } {
  if (head.verdict === 'passed') return { standing: base.verdict === 'passed' ? 'works' : 'fixed' };
  if (base.verdict === 'passed') return { standing: 'broken-here' };
  const [ours, theirs] = [decidingStep(head.steps), decidingStep(base.steps)];
  const isSame = ours ? ours.id === theirs?.id && ours.status === theirs.status : head.reason === base.reason;
  if (isSame) return { standing: 'already-broken' };
  const there = base.steps.find(({ id }) => id === ours?.id);
  if (there?.status === 'passed') return { standing: 'broken-here' };
  const caveat = `The base does not pass either, but in another way, so it cannot tell whether this change is at fault. There: ${base.reason}`;
  return { standing: 'unknown', caveat };
}

export function compareSteps(head: ScenarioRecord, base: ScenarioRecord): Difference[] {
  return head.steps.flatMap((step): Difference[] => {
    const { id: subject, place } = step;
    const before = base.steps.find(({ id }) => id === subject);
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
  return head.steps.flatMap(({ id: subject, status, durationMs: now, place }): Difference[] => {
    const before = base.steps.find(({ id }) => id === subject);
    if (status !== 'passed' || before?.status !== 'passed') return [];
    const [short, long] = [Math.min(now, before.durationMs), Math.max(now, before.durationMs)];
    if (long < short * ratio || long - short < floorMs) return [];
    const there = reused ? "in the base's earlier run" : 'on the base';
    const message = `Step ${subject} took ${formatDuration(now)}, against ${formatDuration(before.durationMs)} ${there}`;
    return [{ kind: now === long ? 'slower' : 'faster', subject, message, place }];
  });
}

/** A step that was only held up by another is not broken. */
function isBroken(step: StepRecord, { steps }: ScenarioRecord): boolean {
  return step.status === 'failed' || (step.status === 'blocked' && step === decidingStep(steps));
}
