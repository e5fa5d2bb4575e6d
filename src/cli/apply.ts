import { join } from 'node:path';
import { UserError } from '../errors/errors.ts';
import { PATCH_FILE } from '../evidence/logs.ts';
import type { RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { applyPatch } from '../patch/apply.ts';
import { loadPatch } from '../patch/store.ts';
import { oneLine } from '../report/compare.ts';
import { counted } from '../report/wording.ts';
import { quote } from '../text/shell-quote.ts';
import { scenarioNamed, splitRunId, withRun } from './open-run.ts';
import { type CommonOptions, openTerminal, printJson } from './terminal.ts';

export function applyCommand(
  id: string,
  options: CommonOptions & { scenario?: string; github?: string },
): Promise<void> {
  const { runId, name = options.scenario } = splitRunId(id);
  if (options.scenario !== undefined && options.scenario !== name)
    throw new UserError(
      'usage',
      `${id} and --scenario ${options.scenario} contradict each other.`,
      'Drop one of them.',
    );
  return withRun(runId, options, ({ record, runDir }) => {
    const scenario = name === undefined ? onlyCandidate(record) : scenarioNamed(record, name);
    const { commit, verdict } = scenario;
    const patch = loadPatch(runDir, scenario);
    if (scenario.uncommitted) {
      const help = `Commit that work and run again. Or read the patch, and use \`git apply ${quote(join(runDir, scenario.name, PATCH_FILE))}\`.`;
      throw new UserError('wrong-commit', `The patch of ${scenario.name} is for uncommitted work.`, help);
    }
    const { root, files } = applyPatch(process.cwd(), commit ?? '', patch);
    const withheld = scenario.patch?.withheld ?? [];
    const warnings =
      verdict === 'passed' ? [] : [`The scenario ${scenario.name} had not passed: its verdict is ${verdict}.`];
    const terminal = openTerminal(options);
    terminal.print([
      files.length > 0
        ? `Applied ${oneLine(scenario.name)} to ${root}: ${counted(files.length, 'file')}.`
        : `The patch of ${oneLine(scenario.name)} is empty, so nothing was changed.`,
      ...files.map(({ path, status }) => `  ${status.padEnd(8)}  ${oneLine(path)}`),
      ...(withheld.length > 0 ? ['Changed in the run, but withheld from the patch:'] : []),
      ...withheld.map((path) => `  ${oneLine(path)}`),
      ...warnings.map((warning) => `${terminal.colors.yellow('!')} ${oneLine(warning)}`),
      ...(files.length > 0
        ? ['Next: read the change with `git status` and `git diff` before you run or commit it.']
        : []),
    ]);
    if (options.json)
      printJson({ runId: record.runId, scenario: scenario.name, commit, verdict, root, files, withheld, warnings });
  });
}

function onlyCandidate({ runId, scenarios }: RunRecord): ScenarioRecord {
  const [only] = scenarios;
  if (only === undefined) throw new UserError('no-patch', `Run ${runId} has no scenario.`, 'Run it again.');
  if (scenarios.length === 1) return only;
  const choices = scenarios.map(({ name, verdict }) => `--scenario ${name} (${verdict})`).join(', ');
  throw new UserError('usage', `Run ${runId} has ${scenarios.length} scenarios.`, `Choose one: ${choices}`);
}
