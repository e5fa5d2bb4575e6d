import { isAbsolute, join } from 'node:path';
import type { Baseline } from '../../base/compare.ts';
import { placedMessage, UserError } from '../../errors.ts';
import type { ScenarioRecord } from '../../evidence/record.ts';
import { randomSuffix } from '../../evidence/run-id.ts';
import { workDirectory } from '../../evidence/store.ts';
import { removeTree } from '../../files/remove.ts';
import { CloneError, cloneTarget } from '../../resources/git/clone.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Aim, maskSecretsOf, takeAim } from '../aim.ts';
import type { Job, Run } from '../context.ts';
import { type OpenRun, openRun } from '../open-run.ts';
import { newScenarioRecord } from '../records.ts';
import type { BaseRequest } from '../request.ts';
import { runScenario } from '../scenario.ts';
import { findEarlier } from './evidence.ts';
import { baseScenario } from './scenario.ts';

type Head = Pick<Job, 'scenario' | 'target' | 'record'> & { written: Scenario };
/** Without `aim`, the baseline says why the base cannot be run. */
type Prepared = { baseline: Baseline; aim?: Aim };

/** Gets each scenario's base. Those that have to be run share one run of their own, which later runs can reuse. */
export class Bases {
  readonly #head: Run;
  readonly #base: BaseRequest;
  readonly #prepared = new Map<Scenario, Prepared>();
  readonly #pending: Promise<Baseline>[] = [];
  #run: OpenRun | undefined;

  constructor(head: Run, base: BaseRequest) {
    this.#head = head;
    this.#base = base;
  }

  /** Reads each head's base, before anything runs. Throws a UserError for a typed ref that no target has. */
  async prepare(heads: Head[]): Promise<void> {
    const { stateDir, runId, credential, env, signal } = this.#head.request;
    const { ref, typed } = this.#base;
    const destination = join(workDirectory(stateDir, runId), '.base');
    const failures: unknown[] = [];
    const targets = new Map(heads.map(({ target }) => [target.url, target]));
    for (const [url, target] of targets) {
      const group = heads.filter((head) => head.target.url === url);
      try {
        signal.throwIfAborted();
        const { commit } = await cloneTarget(target, { ref, destination, credential, env, signal });
        for (const head of group) this.#prepared.set(head.written, await this.#read(head, destination, commit));
      } catch (error) {
        failures.push(error);
        const baseline = this.#giveUp({ ref, commit: null, widenings: [] }, error);
        for (const { written } of group) this.#prepared.set(written, { baseline });
      } finally {
        await removeTree(destination);
      }
    }
    const unknown = failures.filter(isUnknownRef);
    if (typed && unknown[0] && unknown.length === targets.size) {
      throw new UserError(
        'usage',
        `The base ${JSON.stringify(ref)} was not found. ${unknown[0].message}`,
        unknown[0].help,
      );
    }
  }

  /** Starts on the base of `head` where the two can run side by side. The result gets it, and never rejects. */
  start(head: Head): () => Promise<Baseline> {
    const { aim, baseline } = this.#prepared.get(head.written) as Prepared;
    if (aim === undefined) return async () => baseline;
    const obtain = (): Promise<Baseline> =>
      this.#obtain(aim, head, baseline).catch((error: unknown) => this.#giveUp(baseline, error));
    if (!this.#mayOverlap(aim.scenario, head.scenario)) return obtain;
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
    const request = { ...this.#head.request, base: this.#base };
    const baseline: Baseline = { ref: this.#base.ref, commit, widenings: [] };
    try {
      const { scenario, ...learnt } = baseScenario(written, target, checkout, request);
      Object.assign(baseline, learnt);
      return { baseline, aim: await takeAim({ ...scenario, ref: commit }, request) };
    } catch (error) {
      return { baseline: this.#giveUp(baseline, error) };
    }
  }

  #giveUp(baseline: Baseline, error: unknown): Baseline {
    const cause = this.#head.request.signal.aborted ? 'the run was cancelled.' : placedMessage(error);
    return { ...baseline, problem: `The base could not be run: ${cause}` };
  }

  async #obtain(aim: Aim, head: Head, baseline: Baseline): Promise<Baseline> {
    const { name } = aim.scenario;
    const wanted = { name, repo: aim.target.display, commit: baseline.commit ?? '', policy: aim.policy };
    const earlier = await findEarlier(wanted, this.#head);
    if (earlier) return { ...baseline, evidence: { ...earlier, reused: true } };

    this.#head.request.signal.throwIfAborted();
    const { mode } = this.#head.request;
    const doing = mode === 'run' ? 'running' : 'planning';
    this.#head.emit({ type: 'progress', message: `${name}: ${doing} the base, ${wanted.commit.slice(0, 7)}` });
    const influence = mode === 'run' ? influenceOn(aim.scenario, head.scenario) : undefined;
    maskSecretsOf(aim, this.#head.redactor);
    const run = (this.#run ??= this.#open());
    const record: ScenarioRecord = { ...newScenarioRecord(aim, head.record.isolation), ref: baseline.ref };
    run.journal.record.scenarios.push(record);
    await runScenario({ ...aim, run, record });
    if (influence && record.verdict !== 'passed') record.unsound = true;
    return { ...baseline, influence, evidence: { runId: run.request.runId, scenario: record, reused: false } };
  }

  #open(): OpenRun {
    const { request, journal } = this.#head;
    const runId = request.runId.replace(/[^-]*$/, randomSuffix());
    return openRun(
      { ...this.#head, request: { ...request, runId, keep: false, base: undefined }, emit: () => undefined },
      { startedAt: journal.record.startedAt, scenarios: [], baseOf: request.runId },
    );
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
  return error instanceof CloneError && /has no branch, tag or commit|cannot be a ref of/.test(error.message);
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
