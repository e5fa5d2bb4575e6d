import type { Notice } from '../evidence/record.ts';
import { CloneError } from '../resources/git/clone.ts';
import { fetchHistory } from '../resources/git/history.ts';
import type { ResourceSandbox } from '../resources/handler.ts';
import type { ScenarioRun } from './context.ts';
import type { Retries } from './retry/retries.ts';

/** Gives the clone the history that a newcomer's has. Where that fails the steps still run, as few of them need it. */
export class History {
  readonly #fetch: () => Promise<Notice[]>;
  readonly #unwanted = new AbortController();
  #fetching: Promise<Notice[]> | undefined;

  constructor(run: ScenarioRun, clone: ResourceSandbox, retries: Retries) {
    const commit = clone.uncommitted ? clone.uncommitted.parent : clone.commit;
    const isWanted = run.request.mode === 'run' && run.scenario.history !== 'shallow' && run.scenario.allow.length > 0;
    const signal = AbortSignal.any([run.halt.signal, this.#unwanted.signal]);
    this.#fetch = async () => (commit && isWanted ? addHistory(run, commit, retries, signal) : []);
  }

  /** May be called early, to fetch beside other work, and again to wait. */
  fetch(): Promise<Notice[]> {
    this.#fetching ??= this.#fetch();
    this.#fetching.catch(() => undefined);
    return this.#fetching;
  }

  /** Ends a fetch that no step came to need. */
  async stop(): Promise<void> {
    this.#unwanted.abort();
    await this.#fetching?.catch(() => undefined);
  }
}

async function addHistory(run: ScenarioRun, commit: string, retries: Retries, signal: AbortSignal): Promise<Notice[]> {
  const { request, scenario, target, folders } = run;
  const clone = { folder: folders.repo, commit, mayFilter: scenario.history !== 'complete' };
  const context = { credential: request.credential, env: request.env, signal };
  try {
    const { isFiltered, isShallow } = await retries.clone(() => fetchHistory(target, clone, context));
    if (isShallow)
      return [missing(`${target.display} is itself a shallow clone`, 'Run `git fetch --unshallow` there.')];
    const message = 'The repository is large, so the clone has all commits and tags, but not the files of old commits.';
    const help = 'If a step reads those, add to the scenario:  history: complete';
    return isFiltered ? [{ code: 'history-filtered', level: 'info', message, help }] : [];
  } catch (error) {
    if (!(error instanceof CloneError)) throw error;
    return [missing(error.message.replace(/\.$/, ''), 'If no step needs it, add to the scenario:  history: shallow')];
  }
}

function missing(why: string, help: string): Notice {
  return { code: 'history-missing', level: 'warning', message: `The clone lacks history and tags: ${why}.`, help };
}
