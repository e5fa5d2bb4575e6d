import { messageOf, UserError } from '../../errors/errors.ts';
import { findRun, listRuns } from '../../evidence/catalogue.ts';
import { readRecord } from '../../evidence/open.ts';
import type { RetentionPolicy } from '../../evidence/retention.ts';
import { localRunId } from '../../evidence/run-id.ts';
import { runDirectory } from '../../evidence/store.ts';
import { cleanMachine } from '../../run/clean.ts';
import type { Emit } from '../../run/events.ts';
import type { RunRequest } from '../../run/request.ts';
import { executeRun } from '../../run/run.ts';
import { loadScenarios } from '../../scenario/load.ts';
import { checkSize, findScenarioFile, readScenarioSource, type ScenarioSource } from '../../scenario/source.ts';
import type { OpenRun } from '../open-run.ts';
import { openTerminal } from '../terminal.ts';
import type { Ceiling } from './ceiling.ts';

/** All that a call decides about a run. */
export interface RunCall {
  repo?: string;
  ref?: string;
  dirty?: boolean;
  file?: string;
  config?: string;
  scenario?: string;
  require?: string[];
}

/** Starts and opens runs for one client, within the ceiling. */
export class Session {
  readonly ceiling: Ceiling;
  readonly #retention: RetentionPolicy;
  readonly #ownRuns = new Set<string>();

  constructor(ceiling: Ceiling, retention: RetentionPolicy) {
    this.ceiling = ceiling;
    this.#retention = retention;
  }

  async start(mode: RunRequest['mode'], call: RunCall, signal: AbortSignal, emit: Emit): Promise<OpenRun> {
    const request = this.#buildRequest(mode, call, signal);
    this.#ownRuns.add(request.runId);
    const { record, runDir } = await executeRun(request, emit);
    if (!signal.aborted) {
      await cleanMachine(request.stateDir, { by: 'policy' }, this.#retention, { dryRun: false }).catch(
        (error: unknown) => openTerminal({ json: true }).print([`Old evidence was not pruned: ${messageOf(error)}`]),
      );
    }
    return { record, runDir, shownDir: runDir };
  }

  /** The store also holds the runs of other projects, which a call does not see. */
  open(id: string | undefined): OpenRun {
    const { stateDir } = this.ceiling.scope;
    const hidden = listRuns(stateDir, Date.now())
      .filter(({ runId }) => !this.#ownRuns.has(runId))
      .filter(({ scenarios }) => scenarios.length === 0 || !scenarios.every(({ repo }) => this.ceiling.covers(repo)));
    const runId = findRun(stateDir, id, new Set(hidden.map((run) => run.runId)));
    const runDir = runDirectory(stateDir, runId);
    return { record: readRecord(stateDir, runId), runDir, shownDir: runDir };
  }

  #buildRequest(mode: RunRequest['mode'], call: RunCall, signal: AbortSignal): RunRequest {
    const { ceiling } = this;
    const { allow, scope, serverUrl } = ceiling;
    const { env } = process;
    const source = this.#readSource(call);
    const names = call.scenario === undefined ? [] : [call.scenario];
    const caller = { names, allow, require: call.require, repo: call.repo, ref: call.ref };
    const scenarios = loadScenarios(source, caller);
    for (const scenario of scenarios) ceiling.checkScenario(scenario);
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    return {
      mode,
      runId: localRunId(new Date()),
      scenarios,
      scenarioFile: { source, caller, isNamed: true },
      project: scope.project,
      hidden: [],
      defaultTarget: { repo: '.' },
      serverUrl,
      credential: token ? { token, serverUrl } : undefined,
      stateDir: scope.stateDir,
      scope: [...scope.entries],
      scopeEntriesOnly: true,
      admitTarget: (target) => ceiling.admitTarget(target),
      secrets: new Map(),
      isolation: 'enforced',
      setup: false,
      keep: false,
      dirty: call.dirty,
      env,
      signal,
      cache: { maxBytes: this.#retention.maxBytes },
    };
  }

  #readSource({ file, config }: RunCall): ScenarioSource | undefined {
    const { project } = this.ceiling.scope;
    if (config === undefined) {
      const path = file === undefined ? findScenarioFile(project) : this.ceiling.admitFile(file);
      return path === undefined ? undefined : readScenarioSource(path, project);
    }
    if (file !== undefined) throw new UserError('usage', 'The call has both `file` and `config`.', 'Drop one of them.');
    checkSize('config', Buffer.byteLength(config));
    return { file: 'config', text: config };
  }
}
