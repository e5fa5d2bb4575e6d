import { isAbsolute } from 'node:path';
import type { Baseline } from '../../comparison/compare.ts';
import { haveSameRules } from '../../comparison/policy.ts';
import type { BaseCheck } from '../../comparison/weakening.ts';
import { placedMessage, UserError } from '../../errors/errors.ts';
import type { ScenarioRecord } from '../../evidence/record.ts';
import { randomSuffix } from '../../evidence/run-id.ts';
import { wentWell } from '../../evidence/verdict.ts';
import { CloneError } from '../../resources/git/clone.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Run } from '../context.ts';
import type { Emit } from '../events.ts';
import { type Compare, type OpenRun, openRun } from '../open-run.ts';
import type { BaseRequest } from '../request.ts';
import { maskSecretsOf, type ResolvedScenario, resolveScenario } from '../resolve.ts';
import { withCheckout } from './checkout.ts';
import { findEarlier } from './evidence.ts';
import { findPredecessors, followsProject, type Predecessor } from './predecessors.ts';
import { baseScenario, projectOf } from './scenario.ts';
import { judgeAgainst } from './verdict.ts';

type Head = ResolvedScenario;
/** Without `resolved`, the baseline says why the base cannot be run. */
type Prepared = { baseline: Baseline; resolved?: ResolvedScenario };

/** Gets each scenario's base. Those that have to be run share one run of their own, which later runs can reuse. */
export class Bases {
  readonly #head: Run;
  readonly #emit: Emit;
  readonly #base: BaseRequest;
  readonly #startedAt: string;
  readonly #prepared = new Map<Scenario, Prepared>();
  readonly #pending: Promise<Baseline>[] = [];
  #run: OpenRun | undefined;
  /** What the project's scenario file checks on the base. Undefined where the scenarios are written elsewhere. */
  #project: { commit: string; predecessors: Predecessor[] } | { problem: string } | undefined;

  constructor(head: Run, emit: Emit, base: BaseRequest, startedAt: string) {
    this.#head = head;
    this.#emit = emit;
    this.#startedAt = startedAt;
    this.#base = base;
  }

  /** Reads each head's base, before anything runs. Throws a UserError for a typed ref that no target has. */
  async prepare(heads: Head[]): Promise<void> {
    const { request } = this.#head;
    const { ref, typed } = this.#base;
    const project = projectOf(request);
    const failures: unknown[] = [];
    // The project too where no scenario checks it, since the change may have turned one away from it.
    const targets = new Map([...(project ? [project] : []), ...heads].map(({ target }) => [target.url, target]));
    for (const [url, target] of targets) {
      const group = heads.filter((head) => head.target.url === url);
      const own = project?.target.url === url ? project : undefined;
      try {
        await withCheckout(request, { target, ref }, async (checkout, commit) => {
          if (own) this.#project = { commit, predecessors: findPredecessors(request, own, checkout) };
          for (const head of group) this.#prepared.set(head.written, await this.#read(head, checkout, commit));
        });
      } catch (error) {
        if (group.length > 0) failures.push(error);
        if (own && (group.length > 0 || !isUnknownRef(error))) this.#project = { problem: placedMessage(error) };
        const baseline = this.#giveUp({ ref, commit: null, widenings: [] }, error);
        for (const { written } of group) this.#prepared.set(written, { baseline });
      }
    }
    const unknown = failures.filter(isUnknownRef);
    if (typed && unknown[0] && unknown.length === new Set(heads.map(({ target }) => target.url)).size) {
      const { message, help } = unknown[0];
      throw new UserError('usage', `The base ${JSON.stringify(ref)} was not found. ${message}`, help);
    }
  }

  /** Starts on the base of `head` where the two can run side by side. The result never rejects. */
  start(head: Head): Compare {
    const obtain = this.#startBase(head);
    return async (finished) => {
      const baseline = await obtain();
      const checks = await this.#checks(head, baseline, wentWell(finished));
      return judgeAgainst({ ...baseline, checks }, finished, this.#head.request);
    };
  }

  #startBase(head: Head): () => Promise<Baseline> {
    const { resolved, baseline } = this.#prepared.get(head.written) as Prepared;
    if (resolved === undefined) return async () => baseline;
    const obtain = (): Promise<Baseline> =>
      this.#obtain(resolved, head, baseline).catch((error: unknown) => this.#giveUp(baseline, error));
    if (!this.#mayOverlap(resolved.scenario, head.scenario)) return obtain;
    const pending = obtain();
    this.#pending.push(pending);
    return () => pending;
  }

  async close(): Promise<void> {
    // A head that threw has not waited for its base.
    await Promise.all(this.#pending);
    try {
      await this.#run?.finish();
    } finally {
      this.#run?.release();
    }
  }

  async #read({ written, target }: Head, checkout: string, commit: string): Promise<Prepared> {
    const { request } = this.#head;
    const baseline: Baseline = { ref: this.#base.ref, commit, widenings: [] };
    try {
      const { scenario, ...learnt } = baseScenario(written, target, checkout, request);
      Object.assign(baseline, learnt);
      return { baseline, resolved: await resolveScenario({ ...scenario, ref: commit }, { ...request, dirty: false }) };
    } catch (error) {
      return { baseline: this.#giveUp(baseline, error) };
    }
  }

  /** The base's scenarios that `head` answers for, each with the runs that show whether it was weakened. */
  async #checks(head: Head, baseline: Baseline, wentWell: boolean): Promise<BaseCheck[]> {
    const { name } = head.scenario;
    const onBase = baseline.evidence?.scenario;
    const project = this.#project;
    if (project === undefined) return [{ name, onBase, problem: baseline.problem }];
    if ('problem' in project) return [{ name, problem: project.problem }];
    const checks: BaseCheck[] = [];
    for (const predecessor of project.predecessors.filter(({ successor }) => successor === name)) {
      const { scenario, isGone } = predecessor;
      const check: BaseCheck = { name: scenario.name, isGone };
      checks.push(check);
      try {
        const isSame = !isGone && this.#isUnchanged(head.written, scenario);
        const isBaseline = isSame || (scenario.name === name && scenario.repo === head.written.repo);
        if (isBaseline) Object.assign(check, { onBase, problem: baseline.problem });
        else check.onBase = await this.#runApart(head, { ...scenario, ref: project.commit }, baseline.ref);
        if (isSame || isGone || !wentWell) continue;
        const ref = scenario.ref ?? this.#head.request.defaultTarget.ref;
        check.onHead = await this.#runApart(head, { ...scenario, ref }, 'this change', head.isDirty);
      } catch (error) {
        check.problem = isGone ? undefined : placedMessage(error);
      }
    }
    return checks;
  }

  #isUnchanged(head: Scenario, base: Scenario): boolean {
    const { request } = this.#head;
    const project = projectOf(request);
    return project !== undefined && followsProject(head, project.target, request) && haveSameRules(head, base);
  }

  /** Runs a scenario of the base in a run of its own, since the shared one may hold a scenario of that name. */
  async #runApart(head: Head, scenario: Scenario, where: string, dirty?: boolean): Promise<ScenarioRecord> {
    const { request } = this.#head;
    request.signal.throwIfAborted();
    const resolved = await resolveScenario(scenario, { ...request, dirty });
    const message = `${head.scenario.name}: trying the base's scenario ${scenario.name} on ${where}`;
    this.#emit({ type: 'progress', message });
    const run = this.#open();
    try {
      // It runs after the head, which may have left it something.
      const record = await this.#runIn(run, resolved, resolved.scenario.ref, () => true);
      await run.finish();
      return record;
    } finally {
      run.release();
    }
  }

  async #runIn(
    run: OpenRun,
    resolved: ResolvedScenario,
    ref: string | undefined,
    isUnsound: (finished: ScenarioRecord) => boolean,
  ): Promise<ScenarioRecord> {
    maskSecretsOf(resolved, this.#head.redactor);
    run.add(resolved, ref);
    return run.runScenario(resolved, async (finished) => ({ unsound: isUnsound(finished) || undefined }));
  }

  #giveUp(baseline: Baseline, error: unknown): Baseline {
    const cause = this.#head.request.signal.aborted ? 'the run was cancelled.' : placedMessage(error);
    return { ...baseline, problem: `The base could not be run: ${cause}` };
  }

  async #obtain(resolved: ResolvedScenario, head: Head, baseline: Baseline): Promise<Baseline> {
    const { name } = resolved.scenario;
    const wanted = { name, repo: resolved.target.display, commit: baseline.commit ?? '', policy: resolved.policy };
    const earlier = await findEarlier(wanted, { ...this.#head, emit: this.#emit });
    if (earlier) return { ...baseline, evidence: { ...earlier, reused: true } };

    this.#head.request.signal.throwIfAborted();
    const { mode } = this.#head.request;
    const doing = mode === 'run' ? 'running' : 'planning';
    this.#emit({ type: 'progress', message: `${name}: ${doing} the base, ${wanted.commit.slice(0, 7)}` });
    const influence = mode === 'run' ? influenceOn(resolved.scenario, head.scenario) : undefined;
    const run = (this.#run ??= this.#open());
    const isUnsound = ({ verdict }: ScenarioRecord): boolean => influence !== undefined && verdict !== 'passed';
    const record = await this.#runIn(run, resolved, baseline.ref, isUnsound);
    return { ...baseline, influence, evidence: { runId: run.runId, scenario: record, reused: false } };
  }

  #open(): OpenRun {
    const head = this.#head.request;
    const runId = head.runId.replace(/[^-]*$/, randomSuffix());
    const request = { ...head, runId, keep: false, base: undefined, baseOf: head.runId };
    return openRun({ ...this.#head, request }, () => undefined, { startedAt: this.#startedAt, scenarios: [] });
  }

  // Otherwise the head goes first, so that nothing that the base leaves behind can make it pass.
  #mayOverlap(...scenarios: Scenario[]): boolean {
    const { mode, isolation, maxParallel } = this.#head.request;
    const usesServer = ({ resources }: Scenario): boolean =>
      Object.values(resources).some(
        (one) => one.type === 'devcontainer' || (one.type === 'database' && !one.url.startsWith('sqlite:')),
      );
    if (maxParallel === 1) return false;
    return (
      mode === 'plan' || (isolation === 'enforced' && !scenarios.some((one) => sharesState(one) || usesServer(one)))
    );
  }
}

function isUnknownRef(error: unknown): error is CloneError {
  return error instanceof CloneError && error.kind === 'unknown-ref';
}

function sharesState({ filesystem, network }: Scenario): boolean {
  return filesystem.allowWrite.length > 0 || network.services.length > 0;
}

/** How the head could have broken the base's run. */
function influenceOn(base: Scenario, head: Scenario): string | undefined {
  if (sharesState(base) && sharesState(head)) return 'it ran after this run, with the same writable paths or services';
  const paths = [
    ...base.filesystem.allowRead,
    ...Object.values(base.home.files),
    ...Object.values(base.resources).flatMap((one) => {
      if (one.type === 'fs-directory') return one.path;
      return one.type === 'database' && one.url.startsWith('sqlite:') ? one.url.slice('sqlite:'.length) : [];
    }),
  ];
  const shared = paths.find((path) => !isAbsolute(path) && !path.startsWith('~'));
  return shared && `it was given this checkout's ${shared}, not its own`;
}
