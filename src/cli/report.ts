import { readRecord, resolveRunId, runDirectory } from '../evidence/store.ts';
import { reportText } from '../report/text.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf } from './terminal.ts';

export function reportCommand(id: string | undefined, options: CommonOptions): number {
  const stateDir = stateDirOf(options);
  const runId = resolveRunId(stateDir, id);
  const record = readRecord(stateDir, runId);
  const terminal = openTerminal(options);
  if (options.json) printJson(record);
  else terminal.print(reportText(record, runDirectory(stateDir, runId), terminal.colors));
  return 0;
}
