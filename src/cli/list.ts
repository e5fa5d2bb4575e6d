import { listRuns, subjectOf } from '../evidence/catalogue.ts';
import { bytesOf } from '../evidence/retention.ts';
import { formatSize } from '../text/units.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf } from './terminal.ts';

export function listCommand(options: CommonOptions): void {
  const stateDir = stateDirOf(options);
  const runs = listRuns(stateDir, Date.now()).map((run) => ({
    runId: run.runId,
    verdict: run.verdict,
    startedAt: run.startedAt,
    bytes: bytesOf(run),
    scenarios: run.scenarios,
    baseOf: run.baseOf,
  }));
  const rows = runs.map((run) =>
    [
      run.runId,
      run.verdict.padEnd(10),
      `${run.startedAt.slice(0, 19).replace('T', ' ')} UTC`,
      formatSize(run.bytes).padStart(8),
      subjectOf(run),
      run.baseOf && `base of ${run.baseOf}`,
    ]
      .filter(Boolean)
      .join('  '),
  );
  if (options.json) printJson(runs);
  else openTerminal(options).print(rows.length > 0 ? rows : [`There is no run in ${stateDir}.`]);
}
