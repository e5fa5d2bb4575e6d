import { UserError } from '../errors/errors.ts';
import { loadPatch } from '../patch/store.ts';
import { type Column, columnOf, compareText, nextStep } from '../report/compare.ts';
import { quote } from '../text/shell-quote.ts';
import { type OpenRun, scenarioNamed, splitRunId, withRun } from './open-run.ts';
import { type CommonOptions, openTerminal, printJson } from './terminal.ts';

const DEFAULT_WIDTH = 100;

export async function compareCommand(ids: string[], options: CommonOptions & { github?: string }): Promise<void> {
  const picks = ids.map((id) => splitRunId(id));
  const found = new Map<object, Column[]>();
  // Each run is opened once, as that can be a download.
  for (const id of new Set(picks.map(({ runId }) => runId))) {
    await withRun(id, options, (run) => {
      for (const pick of picks.filter(({ runId }) => runId === id)) found.set(pick, columnsOf(run, pick.name));
    });
  }
  const columns = picks.flatMap((pick) => found.get(pick) ?? []);
  if (columns.length < 2) {
    const help = 'Give two run ids, or one whose run has several scenarios. `firstrun list` shows the runs.';
    throw new UserError('usage', 'There is nothing to compare: that is fewer than two scenarios.', help);
  }
  const flags = [
    options.github === undefined ? '' : ` --github ${options.github}`,
    options.stateDir ? ` --state-dir ${quote(options.stateDir)}` : '',
  ].join('');
  const next = nextStep(columns, flags);
  if (options.json) printJson({ columns, next });
  else {
    const terminal = openTerminal(options);
    const width = terminal.stream.columns || Number(process.env.COLUMNS) || DEFAULT_WIDTH;
    terminal.print([...compareText(columns, width, terminal.colors), '', ...next]);
  }
}

function columnsOf({ record, runDir }: OpenRun, name: string | undefined): Column[] {
  return (name === undefined ? record.scenarios : [scenarioNamed(record, name)]).map((scenario) => {
    try {
      loadPatch(runDir, scenario);
      return columnOf(record.runId, scenario, null);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return columnOf(record.runId, scenario, error.code);
    }
  });
}
