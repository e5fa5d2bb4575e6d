import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../errors/errors.ts';
import { isInProgress } from '../../evidence/owner.ts';
import type { RunRecord, ScenarioRecord } from '../../evidence/record.ts';
import { runDirectory, workDirectory } from '../../evidence/store.ts';
import { ToolStore } from '../../evidence/tool-store.ts';
import { realPath } from '../../files/paths.ts';
import { type KeptSandbox, readKeptSandbox } from './kept.ts';

const AGAIN = 'Run it again with `firstrun run --keep`.';

/** A scenario's kept sandbox and its folder. Throws a UserError where it cannot be opened as it was. */
export function findKeptSandbox(
  stateDir: string,
  { runId, mode }: RunRecord,
  scenario: ScenarioRecord,
): { root: string; kept: KeptSandbox } {
  const root = join(workDirectory(stateDir, runId), scenario.name);
  if (isInProgress(runDirectory(stateDir, runId), Date.now()))
    throw new UserError('usage', `Run ${runId} is in use.`, 'Wait for it to end, or leave its other shell.');
  if (mode === 'plan') throw new UserError('not-kept', `Run ${runId} is a plan, which has no sandbox.`, AGAIN);
  if (scenario.isolation.level === 'observed') {
    const help = `Its files stay with --keep. For a shell, drop --isolation observed.`;
    throw new UserError('not-kept', `Run ${runId} had no sandbox.`, help);
  }
  if (scenario.kept === undefined) throw new UserError('not-kept', `Run ${runId} was not kept.`, AGAIN);
  if (!existsSync(root)) {
    const help = 'Run it again with --keep, and a --max-size that has room for it.';
    throw new UserError('pruned-run', `The work folder of run ${runId} was pruned.`, help);
  }
  const kept = readKeptSandbox(root);
  if (kept === undefined) {
    const message = `${scenario.name} ended before it had a sandbox, or another release of Firstrun ran it.`;
    throw new UserError('not-kept', message, `Its files are in ${root}. ${AGAIN}`);
  }
  const store = new ToolStore(stateDir, 'enforced');
  const gone = [...kept.tools, ...kept.supplied].find(({ stored }) => stored && !store.read(stored.folder))?.stored;
  if (gone) throw new UserError('pruned-run', `${gone.name} ${gone.version} of run ${runId} was pruned.`, AGAIN);
  const [moved] = kept.reach.find(([path, real]) => realPath(path) !== real) ?? [];
  if (moved) throw new UserError('out-of-scope', `${moved} no longer leads where it did in run ${runId}.`, AGAIN);
  return { root, kept };
}
