import { UserError } from '../errors/errors.ts';
import { type LogText, readLog } from '../evidence/logs.ts';
import { reportText } from '../report/text.ts';
import { didYouMean } from '../scenario/suggest.ts';
import { type OpenRun, withRun } from './open-run.ts';
import { showReviews } from './review.ts';
import { type CommonOptions, openTerminal, printJson, write } from './terminal.ts';

interface ReportOptions extends CommonOptions {
  format?: 'text' | 'json' | 'markdown' | 'html' | 'junit' | 'sarif';
  log?: string;
  review?: boolean;
  github?: string;
}

export async function reportCommand(id: string | undefined, options: ReportOptions): Promise<void> {
  const { format = options.json ? 'json' : 'text', log } = options;
  if (options.json && format !== 'json')
    throw new UserError('usage', `--json and --format ${format} contradict each other.`, 'Drop one of them.');
  await withRun(id, options, async (run) => {
    if (log !== undefined) showLog(run, log, format === 'json');
    else if (options.review) showReviews(run, format === 'json');
    else if (format === 'json') printJson(run.record);
    else write(process.stdout, await render(run, format));
  });
}

async function render({ record, runDir, shownDir }: OpenRun, format: ReportOptions['format']): Promise<string> {
  if (format === 'markdown') return (await import('../report/markdown.ts')).renderMarkdown(record);
  if (format === 'html') return (await import('../report/html.ts')).renderHtml(record, runDir);
  if (format === 'junit') return (await import('../report/junit.ts')).renderJunit(record);
  if (format === 'sarif') return (await import('../report/sarif.ts')).renderSarif(record);
  return `${reportText(record, shownDir, openTerminal({}).colors).join('\n')}\n`;
}

function showLog(run: OpenRun, wanted: string, json: boolean): void {
  const log = findLog(run, wanted);
  if (json) return printJson(log);
  if (log.tailOnly) openTerminal({ json: true }).print(['The full log was pruned. This is its end.']);
  write(process.stdout, log.text);
}

export function findLog({ record, runDir }: OpenRun, wanted: string): { scenario: string; step: string } & LogText {
  const all = record.scenarios.flatMap(({ name, steps, services = [] }) => {
    const ofServices = services.map((one) => ({ id: `service:${one.name}`, log: one.log, status: 'not started' }));
    return [...steps, ...ofServices].map((step) => ({ scenario: name, step, full: `${name}/${step.id}` }));
  });
  const matches = all.filter(({ step, full }) => wanted === step.id || wanted === full);
  const [match] = matches;
  if (match === undefined) {
    const names = all.map(({ step, full }) => (wanted.includes('/') ? full : step.id));
    throw new UserError(
      'usage',
      `Run ${record.runId} has no step "${wanted}".`,
      didYouMean(wanted, [...new Set(names)]),
    );
  }
  if (matches.length > 1) {
    throw new UserError(
      'usage',
      `Several scenarios have a step "${wanted}".`,
      `Choose one: ${matches.map(({ full }) => `--log ${full}`).join(', ')}`,
    );
  }
  const { scenario, step } = match;
  if (step.log === undefined)
    throw new UserError('usage', `The step ${wanted} has no log: it is ${step.status}.`, 'Choose a step that ran.');
  const log = readLog(runDir, step.log);
  if (log === undefined)
    throw new UserError('pruned-run', `The log of ${wanted} is no longer in the evidence.`, 'Run it again.');
  return { scenario, step: step.id, ...log };
}
