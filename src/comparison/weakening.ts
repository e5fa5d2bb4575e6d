import type { Place } from '../errors/errors.ts';
import { proofOf } from '../evidence/proof.ts';
import type { Difference, ProjectRecord, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, isSameProject, wentWell } from '../evidence/verdict.ts';
import { projectName } from '../report/projects.ts';
import { proofName } from '../report/proof.ts';
import { counted, shortCommand } from '../report/wording.ts';
import { type Checks, isSameScript, readChecks } from './called-scripts.ts';
import type { Findings } from './findings.ts';
import { counterpart } from './steps.ts';

/** A scenario of the base, for which one of the head's has to answer. */
export interface BaseCheck {
  name: string;
  /** No scenario of the head has taken its place. */
  isGone?: boolean;
  /** Its run on the base's commit. */
  onBase?: ScenarioRecord;
  /** Its run on the change's commit. That is made only where the scenario has changed. */
  onHead?: ScenarioRecord;
  /** Why a run that is needed could not be made. */
  problem?: string;
}

type Loss = { subject: string; message: string; place?: Place };

/** The ways in which the head's check proves less than the base's. */
export function findWeakenings(head: ScenarioRecord, checks: BaseCheck[]): Findings {
  // What stops a run before it has a plan is a failure, and is reported as one.
  const isPlanned = head.commit !== null && (head.steps.length > 0 || head.verdict !== 'failed');
  const losses = isPlanned && !provesNothing(head) ? checks.flatMap((check) => lossesOf(head, check)) : [];
  return {
    differences: [...new Map(losses.map((loss) => [loss.message, loss])).values()].map(
      (loss): Difference => ({ kind: 'weakened', ...loss, place: loss.place ?? head.place }),
    ),
    unproven: checks.flatMap(({ name, onBase, onHead, problem }) => {
      const broken = [onBase?.steps.length === 0 ? onBase : undefined, onHead].find((run) => run && provesNothing(run));
      const cause = problem ?? broken?.failure?.evidence;
      return cause === undefined ? [] : `It is not known whether the base's scenario ${name} is weakened: ${cause}`;
    }),
  };
}

function lossesOf(head: ScenarioRecord, { name, isGone, onBase, onHead }: BaseCheck): Loss[] {
  const proofs = onBase?.proved?.length ? ` On the base it proves ${onBase.proved.map(proofName).join(', ')}.` : '';
  if (isGone) return [{ subject: name, message: `The scenario ${name} is gone.${proofs}` }];
  const losses = onBase
    ? [
        ...lostProofs(head, onBase),
        ...lostProjects(head, onBase),
        ...lostServices(head, onBase),
        ...lostChecks(head, onBase),
      ]
    : [];
  if (onHead === undefined || provesNothing(onHead)) return losses;

  if (onHead.commit !== head.commit) {
    const target = head.repo === onHead.repo ? (head.ref ?? 'another commit') : head.repo;
    const message = `The scenario now checks ${target}, so it proves nothing about this change.${proofs}`;
    losses.push({ subject: 'ref', message });
  }
  // A scenario that could not run on the base either has checked nothing.
  if (wentWell(onHead) || (onHead.verdict === 'blocked' && onBase?.verdict === 'blocked')) {
    const hidden = onBase ? lostProofs(onHead, onBase, "under the base's scenario, this change") : [];
    return [...losses, ...hidden.filter(({ subject }) => !losses.some((loss) => loss.subject === subject))];
  }
  const step = decidingStep(onHead.steps);
  const lost = step ? `, so ${proofName(step.action)} would not be proved` : '';
  const message = `The scenario changed, and this change fails the base's scenario${lost}. ${onHead.reason}`;
  return [...losses, { subject: step?.action ?? name, message }];
}

/** The actions that the base puts to the test, and `head` no longer does. One that fails is still put to it. */
function lostProofs(head: ScenarioRecord, base: ScenarioRecord, who = 'this change'): Loss[] {
  const kept = checkedActions(head);
  return checkedActions(base)
    .filter((action) => !kept.includes(action))
    .flatMap((action) => {
      const [before, now] = [base, head].map(({ notProved }) =>
        notProved?.find((one) => one.action === action && one.code !== 'project-not-run'),
      );
      // A base that never reached its tests may have had none either.
      if (before?.code === 'not-finished' && now?.code === 'no-tests-ran') return [];
      const verb = base.proved?.includes(action) ? 'proves' : 'checks';
      const why =
        now?.code === 'not-allowed' ? `${action} is not in allow` : (now?.message ?? `there is no ${action} step`);
      const place = head.steps.find((step) => step.action === action)?.place;
      return { subject: action, message: `The base ${verb} ${proofName(action)}, and ${who} does not: ${why}`, place };
    });
}

/** What the base puts to the test in one project, where the head still does so only in others. */
function lostProjects(head: ScenarioRecord, base: ScenarioRecord): Loss[] {
  const { projects = [] } = base;
  if (![...head.steps, ...base.steps].some(({ project }) => project)) return [];
  const kept = checkedActions(head);
  return projects.flatMap((project) => {
    const [now = [], before = []] = [head, base].map((side) => checkedActions(onlyProject(side, project)));
    const lost = before.filter(
      (action) => action !== 'env-save' && action !== 'service' && kept.includes(action) && !now.includes(action),
    );
    const message = `The base checks ${lost.map(proofName).join(', ')} in ${projectName(project)}, and this change does not`;
    return lost.length > 0 ? { subject: project.directory, message } : [];
  });
}

/** A suite often skips the tests whose server is not there, and passes. */
function lostServices(head: ScenarioRecord, base: ScenarioRecord): Loss[] {
  const gone = (base.services ?? []).filter(({ type }) => !head.services?.some((one) => one.type === type));
  const [now = 0, before = 0] = [head, base].map(({ steps }) =>
    steps.reduce((sum, { tests }) => sum + (tests?.skipped ?? 0), 0),
  );
  if (gone.length === 0 || now <= before) return [];
  const message = `The base starts ${gone.map(({ name }) => name).join(', ')}, and this change does not: it skips ${counted(now - before, 'more test')}`;
  return [{ subject: 'services', message }];
}

function onlyProject(scenario: ScenarioRecord, project: ProjectRecord): ScenarioRecord {
  const [alone] = scenario.steps.some((step) => step.project) ? [] : (scenario.projects ?? []);
  const steps = scenario.steps.filter((step) => isSameProject(step.project ?? alone, project));
  return { ...scenario, steps, ...proofOf({ ...scenario, steps, notProved: [] }) };
}

function checkedActions({ proved = [], notProved = [], steps }: ScenarioRecord): string[] {
  const tried = notProved.filter(({ code }) => code === 'failed' || code === 'blocked' || code === 'not-finished');
  const planned = steps.filter(({ status, action }) => status === 'planned' && action !== 'rollback');
  return [...new Set([...proved, ...[...tried, ...planned].map(({ action }) => action)])];
}

/** Steps that pass on both sides, where the head's pass rests on an exit code that says less than the base's did. */
function lostChecks(head: ScenarioRecord, base: ScenarioRecord): Loss[] {
  return head.steps.flatMap((step): Loss[] => {
    const before = counterpart(step, base);
    if (before === undefined || (step.status !== 'passed' && step.status !== 'planned')) return [];
    const [ran = 0, runs = 0] = [before, step].map(({ tests }) => (tests?.passed ?? 0) + (tests?.failed ?? 0));
    if (ran > 0 && !step.tests && step.action === 'test' && step.status === 'passed') {
      const message = `The base proves that ${counted(ran, 'test')} ran in step ${step.id}, and this change does not: no count was found`;
      return [{ subject: step.action, message, place: step.place }];
    }
    // As many tests as before: the members' own scripts have given way to one runner for all.
    const skipped = ran > 0 && runs >= ran ? [] : skippedPackages(step, before);
    const [now, was] = [scriptsOf(step, head), scriptsOf(before, base)];
    return [...skipped, ...now.flatMap((script) => ignoredFailure(step, script, was))];
  });
}

function skippedPackages(step: StepRecord, { calls = [] }: StepRecord): Loss[] {
  return (step.skippedPackages ?? []).flatMap((file) => {
    const old = calls.findLast((call) => call.file === file);
    if (old === undefined) return [];
    const message = `The base runs the ${old.name} script of ${file} in step ${step.id}, and this change runs none of that package's`;
    return { subject: step.action, message, place: { file } };
  });
}

type Script = Checks & { file: string; name?: string; label: string; place?: Place };

/** The shell scripts on whose exit codes a step's pass rests. */
function scriptsOf(step: StepRecord, { reviewed = [] }: ScenarioRecord): Script[] {
  const installScripts = reviewed
    .filter((review) => review.step === step.id)
    .flatMap(({ scripts }) => scripts.filter(({ own, command }) => own && command !== null))
    .map(({ file, line, event, command }) => ({ file, line, name: event, ...readChecks([command ?? '']) }));
  return [
    { file: '', label: 'the step', place: step.place, ...readChecks([step.command ?? '']) },
    ...[...(step.calls ?? []), ...installScripts].map(({ line, ...script }) => ({
      ...script,
      label: script.name === undefined ? script.file : `the ${script.name} script`,
      place: { file: script.file, line },
    })),
  ];
}

function ignoredFailure(step: StepRecord, script: Script, before: Script[]): Loss[] {
  const { checks, ignores, label, place } = script;
  const lost = before
    .find((old) => isSameScript(script, old))
    ?.checks?.find((command) => checks?.length === 0 || ignores?.includes(command));
  if (lost === undefined) return [];
  const message = `The base proves that "${shortCommand(lost)}" succeeds in step ${step.id}, and this change does not: ${label} passes either way`;
  return [{ subject: step.action, message, place }];
}

function provesNothing({ failure }: ScenarioRecord): boolean {
  return failure?.kind === 'infrastructure';
}
