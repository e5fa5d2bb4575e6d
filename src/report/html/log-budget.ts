import { readLog } from '../../evidence/logs.ts';
import type { ScenarioRecord, Status, StepRecord } from '../../evidence/record.ts';
import { wentWell } from '../../evidence/verdict.ts';
import { formatSize } from '../../text/units.ts';
import { longText } from './markup.ts';

export interface ShownLog {
  id: string;
  /** Undefined for a service's. */
  step?: StepRecord;
  status: Status;
  title: string;
  path: string;
  /** It is from the attempt before a retry. */
  earlier: boolean;
  text: string;
  notes: string[];
}

// Counted after escaping, as the page is part of what a failure keeps longest.
const MOST_EACH = 200_000;
const MOST_IN_ALL = 1_000_000;
const LEAST_USEFUL = 2000;

/** The logs that the page holds. Those of steps that went wrong come first, and get their room first. */
export function chooseLogs(scenarios: ScenarioRecord[], runDir: string): ShownLog[] {
  const rank = ({ status }: Pick<ShownLog, 'status'>): number => Number(wentWell({ verdict: status }));
  let left = MOST_IN_ALL;
  return scenarios
    .flatMap(logsOf)
    .sort((a, b) => rank(a) - rank(b))
    .map((log, index) => {
      const shown = read(runDir, log.path, Math.min(left, MOST_EACH));
      left -= sizeInPage(shown.text);
      return { ...log, ...shown, id: `log-${index}` };
    });
}

function logsOf({ name, steps, services = [] }: ScenarioRecord): Omit<ShownLog, 'id' | 'text' | 'notes'>[] {
  const ofSteps = steps.flatMap((step) => {
    const { status } = step;
    const title = `${name} / ${step.id}`;
    return [
      ...(step.log ? [{ step, status, title, path: step.log, earlier: false }] : []),
      ...(step.earlierLog
        ? [{ step, status, title: `${title}, first attempt`, path: step.earlierLog, earlier: true }]
        : []),
    ];
  });
  const ofServices = services.flatMap(({ name: service, log, failed }) =>
    log
      ? {
          status: failed ? ('failed' as const) : ('passed' as const),
          title: `${name} / service:${service}`,
          path: log,
          earlier: false,
        }
      : [],
  );
  return [...ofSteps, ...ofServices];
}

function read(runDir: string, path: string, room: number): Pick<ShownLog, 'text' | 'notes'> {
  if (room < LEAST_USEFUL) return { text: '', notes: ['Left out, to keep this page small.'] };
  const log = readLog(runDir, path);
  if (log === undefined) return { text: '', notes: ['This log is no longer in the evidence.'] };
  const text = fit(log.text, room);
  const notes = [
    log.tailOnly && 'Only the end of this log was kept.',
    text !== log.text && 'Its middle is cut from this page, and from the search.',
    text === '' && 'The step printed nothing.',
  ];
  return { text, notes: notes.filter((line) => line !== false) };
}

function fit(text: string, room: number): string {
  if (text.length <= room && sizeInPage(text) <= room) return text;
  for (let kept = Math.min(room, text.length) * 0.99; ; kept *= 0.8) {
    const head = text.slice(0, Math.floor(kept / 4)).replace(/\n[^\n]{0,200}$|[\ud800-\udbff]$/, '');
    const tail = text.slice(text.length - Math.floor((kept * 3) / 4)).replace(/^[^\n]{0,200}\n|^[\udc00-\udfff]/, '');
    const dropped = Buffer.byteLength(text) - Buffer.byteLength(head + tail);
    const cut = `${head}\n\n[… ${formatSize(dropped)} cut from this page …]\n\n${tail}`;
    if (sizeInPage(cut) <= room) return cut;
  }
}

function sizeInPage(text: string): number {
  return Buffer.byteLength(longText(text).source);
}
