import { createInterface } from 'node:readline';
import type { Colors } from 'picocolors/types.js';
import { UserError } from '../errors/errors.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import { applyFixes, type FixResult } from '../fix/apply.ts';
import { diffLines } from '../fix/diff.ts';
import { checkSameProject } from '../fix/same-project.ts';
import { openScenarioFile, saveScenarioFile } from '../fix/scenario-file.ts';
import { oneLine } from '../report/compare.ts';
import { quote } from '../text/shell-quote.ts';
import { serverUrlOf } from './github.ts';
import { nextRun } from './next-run.ts';
import { scenarioNamed, splitRunId, withRun } from './open-run.ts';
import { type CommonOptions, openTerminal, printJson, type Terminal } from './terminal.ts';

interface FixOptions extends CommonOptions {
  yes?: boolean;
  grant?: boolean;
  dryRun?: boolean;
  file?: string;
}

interface Editing {
  file: string | null;
  written: boolean;
  diff: string;
  fixes: FixResult[];
  /** The arguments of the second run. */
  next: string[] | null;
}

const LABELS: Record<FixResult['status'], string> = {
  proposed: 'Fix',
  applied: 'Fixed',
  present: 'Already in the file',
  'needs-grant': 'Left out, as it needs --grant',
  manual: 'To do by hand',
  refused: 'Cannot be applied',
};

export function fixCommand(id: string | undefined, options: FixOptions): Promise<number> {
  const { runId, name } = id === undefined ? { runId: id, name: id } : splitRunId(id);
  return withRun(runId, options, async ({ record }) => {
    if (record.verdict === 'running')
      throw new UserError('usage', `Run ${record.runId} has not ended.`, 'Wait for it.');
    const ran = name === undefined ? record.scenarios : [scenarioNamed(record, name)];
    const terminal = openTerminal(options);
    const repos = [...new Set(ran.map(({ repo }) => repo))];
    terminal.print([oneLine(`Run ${record.runId} of ${repos.join(', ')}`), ...ran.flatMap(unfixedLines)]);
    const { code, ...editing } = ran.some(({ fixes }) => fixes?.some(({ scenario }) => scenario))
      ? await editFile(ran, options, terminal)
      : listManualFixes(ran, terminal);
    if (options.json) printJson({ runId: record.runId, ...editing });
    return code;
  });
}

/** For a scenario that the file cannot mend: the cause, and what to do. */
function unfixedLines({ name, verdict, failure, reason, help, fixes = [] }: ScenarioRecord): string[] {
  if (fixes.some(({ scenario }) => scenario)) return [];
  if (failure === undefined && ['passed', 'planned'].includes(verdict))
    return fixes.length > 0 ? [] : [`${oneLine(name)}: ${verdict}, with nothing to fix.`];
  const cause = failure && `Cause${failure.cause ? ` (${failure.cause})` : ''}: ${failure.evidence}`;
  const advice =
    fixes.length > 0
      ? []
      : [...(help?.split('\n') ?? []), '`firstrun report` shows the run, and with --log STEP all that a step printed.'];
  return [
    `${name}: ${verdict}, and no change to the scenario is known to mend that.`,
    ...[cause ?? reason ?? [], ...advice].flat().map((line) => `  ${line}`),
  ].map(oneLine);
}

function listManualFixes(ran: ScenarioRecord[], terminal: Terminal): Editing & { code: number } {
  const fixes = ran.flatMap(({ name, fixes: own = [] }) =>
    own.map(({ summary, grants }): FixResult => ({ scenario: name, summary, grants, status: 'manual', details: [] })),
  );
  terminal.print(fixes.flatMap((fix) => fixLines(fix, ran.length > 1, terminal.colors)));
  return { code: 0, file: null, written: false, diff: '', fixes, next: null };
}

async function editFile(
  ran: ScenarioRecord[],
  options: FixOptions,
  terminal: Terminal,
): Promise<Editing & { code: number }> {
  const { yes = false, grant = false, dryRun = false } = options;
  const project = process.cwd();
  const edited = openScenarioFile(project, options.file, ran);
  if (options.file === undefined) checkSameProject(edited, ran, { project, serverUrl: serverUrlOf(process.env) });
  const { text, fixes } = applyFixes(edited, ran, grant || !yes);
  const changes = fixes.filter(({ status }) => status === 'proposed');
  const file = oneLine(edited.file);
  const diff = changes.length > 0 ? diffLines(file, edited.bytes && edited.text, text) : [];
  terminal.print([
    ...fixes.flatMap((fix) => fixLines(fix, ran.length > 1, terminal.colors)),
    '',
    ...(diff.length > 0 ? [...diff.map((line) => colored(line, terminal.colors)), ''] : []),
  ]);

  const grants = changes.some((fix) => fix.grants);
  const isWanted = changes.length > 0 && !dryRun;
  const question = `${grants ? 'Grant this access, and write' : 'Write'} ${file}? [y/N] `;
  const written = isWanted && (yes || grant || (await confirm(question, terminal)));
  if (written) {
    saveScenarioFile(edited, text);
    for (const fix of changes) fix.status = 'applied';
  }
  const hint = grants ? 'add --grant, or --yes for only what grants nothing' : 'add --yes';
  const advice = changes.length > 0 ? ` To write it without a question, ${hint}.` : '';
  terminal.print([written ? `Wrote ${file}.` : `Nothing was changed.${advice}`]);

  const isReady = written || (changes.length === 0 && fixes.some(({ status }) => status === 'present'));
  const next = isReady ? await nextRun({ ...edited, text }, ran, options) : null;
  if (next) terminal.print([`Next: ${oneLine(['firstrun', ...next].map(quote).join(' '))}`]);
  const isStuck = (isWanted && !written) || fixes.some(({ status }) => status === 'refused');
  return { code: isStuck ? 1 : 0, file: edited.file, written, diff: diff.join('\n'), fixes, next };
}

function fixLines(
  { scenario, summary, status, grants, details }: FixResult,
  several: boolean,
  colors: Colors,
): string[] {
  const label = status === 'proposed' && grants ? 'Fix, which grants access' : LABELS[status];
  return [
    `${several ? `${oneLine(scenario)}: ` : ''}${colors.bold(label)}: ${oneLine(summary)}`,
    ...details.map((line) => `  ${colors.yellow('!')} ${oneLine(line)}`),
  ];
}

function colored(line: string, colors: Colors): string {
  if (/^(?:@@|--- |\+\+\+ )/.test(line)) return colors.dim(line);
  if (line.startsWith('+')) return colors.green(line);
  return line.startsWith('-') ? colors.red(line) : line;
}

/** Only someone who has seen the diff can say yes, so both ends must be a terminal. */
function confirm(question: string, { stream }: Terminal): Promise<boolean> {
  if (!process.stdin.isTTY || !stream.isTTY) return Promise.resolve(false);
  const lines = createInterface({ input: process.stdin, terminal: false });
  stream.write(question);
  return new Promise((resolve) => {
    lines.once('close', () => resolve(false));
    lines.once('line', (answer) => {
      resolve(/^y(?:es)?$/i.test(answer.trim()));
      lines.close();
    });
  });
}
