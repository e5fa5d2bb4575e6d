import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../errors/errors.ts';
import { findRun } from '../evidence/catalogue.ts';
import { readRecord } from '../evidence/open.ts';
import type { RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { runDirectory } from '../evidence/store.ts';
import { removeTree } from '../files/remove.ts';
import { didYouMean } from '../scenario/suggest.ts';
import { repositoryOf } from './github.ts';
import { type CommonOptions, openTerminal, stateDirOf } from './terminal.ts';

export interface OpenRun {
  record: RunRecord;
  runDir: string;
  /** How to refer to the folder, which for a download is gone when the command ends. */
  shownDir: string;
}

/** Opens a run from the local store or from a repository's artifacts, for as long as `use` takes. */
export async function withRun<Result>(
  id: string | undefined,
  options: CommonOptions & { github?: string },
  use: (run: OpenRun) => Result | Promise<Result>,
): Promise<Result> {
  if (options.github === undefined) {
    const stateDir = stateDirOf(options);
    const runId = findRun(stateDir, id);
    const runDir = runDirectory(stateDir, runId);
    return use({ record: readRecord(stateDir, runId), runDir, shownDir: runDir });
  }
  if (id === undefined)
    throw new UserError('usage', '--github needs a run id.', "Give Firstrun's id, or the workflow run's.");
  const repository = repositoryOf(options.github, process.env);
  const folder = mkdtempSync(join(tmpdir(), 'firstrun-'));
  try {
    const { fetchEvidence } = await import('../github/evidence.ts');
    const { record, runDir, notes } = await fetchEvidence(repository, id, folder);
    openTerminal({ json: true }).print(notes);
    return await use({ record, runDir, shownDir: '<artifact>' });
  } finally {
    await removeTree(folder);
  }
}

/** Reads `RUN_ID` or `RUN_ID/SCENARIO`, beside what --scenario names. */
export function splitRunId(word: string, flag?: string): { runId: string; name?: string } {
  const [runId = '', ...rest] = word.split('/');
  const name = rest.join('/') || flag;
  if (flag === undefined || flag === name) return { runId, name };
  throw new UserError('usage', `${word} and --scenario ${flag} contradict each other.`, 'Drop one of them.');
}

/** The scenario of that name, or else the run's only one. */
export function chooseScenario(record: RunRecord, wanted: string | undefined): ScenarioRecord {
  if (wanted !== undefined) return scenarioNamed(record, wanted);
  const { runId, scenarios } = record;
  const [only] = scenarios;
  if (only === undefined) throw new UserError('no-patch', `Run ${runId} has no scenario.`, 'Run it again.');
  if (scenarios.length === 1) return only;
  const choices = scenarios.map(({ name, verdict }) => `--scenario ${name} (${verdict})`).join(', ');
  throw new UserError('usage', `Run ${runId} has ${scenarios.length} scenarios.`, `Choose one: ${choices}`);
}

export function scenarioNamed({ runId, scenarios }: RunRecord, wanted: string): ScenarioRecord {
  const scenario = scenarios.find(({ name }) => name === wanted);
  if (scenario) return scenario;
  const names = scenarios.map(({ name }) => name);
  throw new UserError('usage', `Run ${runId} has no scenario "${wanted}".`, didYouMean(wanted, names));
}
