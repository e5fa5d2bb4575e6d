import { join } from 'node:path';
import { UserError } from '../errors/errors.ts';
import { PATCH_FILE } from '../evidence/logs.ts';
import { applyPatch } from '../patch/apply.ts';
import { loadPatch } from '../patch/store.ts';
import { oneLine } from '../report/compare.ts';
import { counted } from '../report/wording.ts';
import { quote } from '../text/shell-quote.ts';
import { chooseScenario, splitRunId, withRun } from './open-run.ts';
import { type CommonOptions, openTerminal, printJson } from './terminal.ts';

export function applyCommand(
  id: string,
  options: CommonOptions & { scenario?: string; github?: string },
): Promise<void> {
  const { runId, name } = splitRunId(id, options.scenario);
  return withRun(runId, options, ({ record, runDir }) => {
    const scenario = chooseScenario(record, name);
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
