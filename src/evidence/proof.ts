import type { NotProved, RunRecord, ScenarioRecord, StepRecord } from './record.ts';
import { failingSteps, isSameProject } from './verdict.ts';

export type Proof = Required<Pick<ScenarioRecord, 'proved' | 'notProved'>>;

type Steps = Pick<ScenarioRecord, 'steps' | 'allow' | 'directory' | 'notProved'>;
type Shortfall = Pick<NotProved, 'code' | 'message'>;

/** What a scenario's steps have proved so far. What has no step stays as its plan listed it. */
export function proofOf(scenario: Steps): Proof {
  const { steps, notProved = [] } = scenario;
  const proof: Proof = { proved: [], notProved: [] };
  for (const action of new Set(steps.map((step) => step.action))) {
    if (action === 'rollback') continue;
    const all = steps.filter((step) => step.action === action);
    const firsts = all.filter((step) => step === all.find(({ project }) => isSameProject(project, step.project)));
    const results = firsts.map(({ project }) => {
      const own = all.filter((step) => isSameProject(step.project, project));
      const { directory = scenario.directory, manager } = project ?? {};
      const result = resultOf(own, scenario);
      // What `allow` leaves out, it leaves out for all.
      if (typeof result !== 'object') return result;
      return result.code === 'not-allowed'
        ? { action, ...result, directory: scenario.directory }
        : { action, ...result, directory, manager };
    });
    const shortfalls = results.filter((result) => typeof result === 'object');
    proof.notProved.push(...(shortfalls[0]?.code === 'not-allowed' ? shortfalls.slice(0, 1) : shortfalls));
    if (results.includes(true) && shortfalls.every(({ code }) => code === 'no-tests-ran')) proof.proved.push(action);
  }
  const hasStep = ({ action, directory, manager }: NotProved): boolean =>
    steps.some(
      ({ project, ...step }) =>
        step.action === action && (!manager || (project?.directory === directory && project.manager === manager)),
    );
  // What the caller left out on purpose matters least.
  const rank = ({ code }: NotProved): number => Number(code === 'not-allowed');
  const all = [...proof.notProved, ...notProved.filter((one) => one.code === 'service-not-started' || !hasStep(one))];
  return { proved: proof.proved, notProved: all.sort((a, b) => rank(a) - rank(b)) };
}

/** For one project's steps of one action: what they lack, or else whether they have proved it yet. */
function resultOf(own: StepRecord[], scenario: Steps): Shortfall | boolean {
  const passed = own.some((step) => step.status === 'passed' && !shortfallOf(step, own, scenario));
  // An attempt that was undone, or an empty suite beside a full one, takes nothing from the step that passed.
  const relevant = passed ? own.filter((step) => !step.rolledBackTo && !ranNoTests(step)) : own;
  const shortfalls = relevant.flatMap((step) => shortfallOf(step, own, scenario) ?? []);
  return shortfalls.find(({ code }) => code === 'failed') ?? shortfalls[0] ?? passed;
}

export function provedByAll({ scenarios }: RunRecord): string[] {
  return (scenarios[0]?.proved ?? []).filter((action) =>
    scenarios.every(({ proved, learning }) => !learning && proved?.includes(action)),
  );
}

function shortfallOf(step: StepRecord, own: StepRecord[], { steps, allow }: Steps): Shortfall | undefined {
  const { id, action, command, status, tests, continued } = step;
  const it = own.length > 1 ? id : 'the step';
  if (status === 'planned') return undefined;
  if (status === 'passed') {
    if (tests?.failed)
      return { code: 'failure-ignored', message: `${tests.failed} failed, though ${it} exited with 0` };
    if (!ranNoTests(step)) return undefined;
    return { code: 'no-tests-ran', message: tests?.skipped ? `all ${tests.skipped} were skipped` : 'no test ran' };
  }
  if (continued) return { code: 'failure-ignored', message: `${it} failed, and continue-on-error is set` };
  if (status === 'failed') return { code: 'failed', message: `${it} failed` };
  if (status !== 'blocked') return { code: 'not-finished', message: `${it} did not finish` };
  if (!allow.includes(action)) return { code: 'not-allowed', message: 'not allowed' };
  if (!failingSteps(steps).includes(step)) return { code: 'not-finished', message: 'not reached' };
  return command === null && action !== 'env-save' && action !== 'service'
    ? { code: 'no-step', message: `no ${action} command was detected` }
    : { code: 'blocked', message: `${it} was blocked` };
}

function ranNoTests({ status, tests }: StepRecord): boolean {
  return status === 'passed' && tests !== undefined && tests.passed + tests.failed === 0;
}
