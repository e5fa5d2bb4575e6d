import type { Colors } from 'picocolors/types.js';
import type { ErrorCode } from '../errors/errors.ts';
import { plainText } from '../evidence/plain-text.ts';
import type { Connection, ReviewSummary, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { quote } from '../text/shell-quote.ts';
import { formatDuration, formatSize } from '../text/units.ts';
import { proofName } from './proof.ts';
import { MARKS } from './wording.ts';

/** One scenario of one run. Null stands for what is not known, which is not the same as none. */
export interface Column
  extends Pick<
    ScenarioRecord,
    'repo' | 'commit' | 'uncommitted' | 'verdict' | 'durationMs' | 'installScripts' | 'learning'
  > {
  runId: string;
  scenario: string;
  proved: string[] | null;
  notProved: ScenarioRecord['notProved'] | null;
  isolation: ScenarioRecord['isolation']['level'];
  steps: Pick<StepRecord, 'id' | 'command' | 'status' | 'durationMs' | 'reason'>[];
  hosts: Pick<Connection, 'host' | 'port' | 'decision'>[];
  scripts: ReviewSummary['scripts'] | null;
  changes: NonNullable<ScenarioRecord['changes']> | null;
  patch: NonNullable<ScenarioRecord['patch']> | null;
  /** The code with which `apply` would refuse the patch in any checkout. */
  refusal: ErrorCode | null;
}

/** A row without cells is a line of its own. */
type Row = { label: string; cells?: string[]; isEntry?: boolean };

const MOST_ROWS = 20;
const WIDEST_CELL = 24;
const ABSENT = '·';
const UNKNOWN = '?';
const REFUSALS: Partial<Record<ErrorCode, string>> = {
  'patch-cut': 'cut',
  'patch-redacted': 'redacted',
  'pruned-run': 'pruned',
  'corrupt-evidence': 'altered',
};

export function columnOf(runId: string, scenario: ScenarioRecord, refusal: ErrorCode | null): Column {
  const { name, repo, commit, verdict, durationMs, installScripts, isolation, steps, network, review } = scenario;
  const hosts = network.connections.map(({ host, port, decision }) => ({ host, port, decision }));
  return {
    runId,
    scenario: name,
    repo,
    commit,
    uncommitted: scenario.uncommitted,
    verdict,
    proved: scenario.proved ?? null,
    notProved: scenario.notProved ?? null,
    learning: scenario.learning,
    durationMs,
    isolation: isolation.level,
    steps: steps.map(({ id, command, status, durationMs, reason }) => ({ id, command, status, durationMs, reason })),
    hosts: [...new Map(hosts.map((host) => [JSON.stringify(host), host])).values()],
    installScripts,
    scripts: review?.scripts ?? null,
    changes: scenario.changes ?? null,
    patch: scenario.patch ?? null,
    refusal,
  };
}

/** A table with a column a scenario. Columns that do not fit in `width` go on in further tables. */
export function compareText(columns: Column[], width: number, colors: Colors): string[] {
  const rows = rowsOf(columns).map(({ label, cells, isEntry }) => ({
    isEntry,
    label: oneLine(label),
    cells: cells?.map((cell) => shorten(oneLine(cell), WIDEST_CELL)),
  }));
  const longest = Math.max(...rows.map(({ label, cells }) => (cells ? label.length : 0)));
  const labelWidth = Math.min(longest, Math.max(10, Math.floor(width / 3)));
  const widths = columns.map((_, index) => Math.max(...rows.map(({ cells }) => cells?.[index]?.length ?? 0)));
  const table = (indexes: number[]): string[] =>
    rows.flatMap(({ label, cells, isEntry }, at) => {
      if (!cells) return shorten(label, width);
      if (isEntry && indexes.every((index) => [ABSENT, UNKNOWN].includes(cells[index] ?? ''))) return [];
      const line = indexes
        .map((index) => `  ${cells[index]?.padEnd(widths[index] ?? 0)}`)
        .join('')
        .trimEnd();
      if (label.length > labelWidth) return [shorten(label, width), ' '.repeat(labelWidth) + line];
      return (at === 0 ? colors.bold : String)(label.padEnd(labelWidth) + line);
    });
  return [
    ...columns.map(({ runId, scenario, learning }, index) =>
      oneLine(`${index + 1}  ${runId}/${scenario}${learning ? '  (a learning run)' : ''}`),
    ),
    ...inGroups(widths, width - labelWidth).flatMap((indexes) => ['', ...table(indexes)]),
  ];
}

/** `flags` are those that the commands need to find the same runs. */
export function nextStep(columns: Column[], flags: string): string[] {
  const ready = columns.filter(
    ({ verdict, refusal, patch }) => verdict === 'passed' && refusal === null && patch?.bytes,
  );
  const commands = (title: string, words: string[]): string[] => [
    title,
    ...[...new Set(words)].map((word) => oneLine(`  firstrun ${word}${flags}`)),
  ];
  if (ready.length > 0) {
    return commands(
      'Next, to bring a change that passed into your checkout:',
      ready.map(({ runId, scenario }) => `apply ${quote(runId)} --scenario ${quote(scenario)}`),
    );
  }
  const troubled = columns.filter(({ verdict }) => verdict !== 'passed');
  return commands(
    'No scenario passed with a change to apply. Next, for the details:',
    (troubled.length > 0 ? troubled : columns).map(({ runId }) => `report ${quote(runId)}`),
  );
}

/** A name from the repository, unable to act on the terminal or to pass for a line of ours. */
export function oneLine(text: string): string {
  return plainText(text).replace(/[\n\t\u2028\u2029]/g, ' ');
}

function rowsOf(columns: Column[]): Row[] {
  const row = (label: string, cell: (column: Column, index: number) => string): Row => ({
    label,
    cells: columns.map(cell),
  });
  const ifDiffers = (one: Row): Row[] => (differs(one) ? [one] : []);
  const section = (
    label: 'steps' | 'hosts' | 'scripts' | 'changes',
    entries: (column: Column) => [string, string][] | undefined,
    unlisted: (column: Column) => number = () => 0,
  ): Row[] => {
    const lists = columns.map(entries);
    const names = [...new Set(lists.flatMap((list) => list?.map(([name]) => name) ?? []))];
    const cell = (name: string, list: [string, string][] | undefined): string =>
      list === undefined
        ? UNKNOWN
        : [...new Set(list.flatMap(([key, value]) => (key === name ? value : [])))].join(', ') || ABSENT;
    const all = names.map((name) => ({
      label: `  ${name}`,
      cells: lists.map((list) => cell(name, list)),
      isEntry: true,
    }));
    const none = label === 'scripts' ? 'no review' : 'unknown';
    const count = (column: Column, index: number): string =>
      lists[index] ? String(new Set(lists[index].map(([name]) => name)).size + unlisted(column)) : none;
    return [row(label, count), ...(label === 'steps' ? all : capped(all))];
  };
  return [
    row('', ({ scenario }, index) => `${index + 1} ${scenario}`),
    row('verdict', ({ verdict }) => `${MARKS[verdict]} ${verdict}`),
    ...(columns.some(({ proved }) => proved)
      ? [
          row('proved', ({ proved }) => proofCell(proved)),
          row('not proved', ({ notProved }) => proofCell(notProved?.map(({ action }) => action))),
        ]
      : []),
    row('time', ({ durationMs }) => formatDuration(durationMs)),
    ...ifDiffers(row('repository', ({ repo }) => repo)),
    row('commit', ({ commit, uncommitted }) => (uncommitted ? 'uncommitted work' : (commit?.slice(0, 7) ?? ABSENT))),
    ...(columns.some(({ isolation }) => isolation === 'observed')
      ? [row('isolation', ({ isolation }) => isolation)]
      : []),
    ...section('steps', ({ steps }) => steps.map((step) => [step.id, stepCell(step)])),
    ...section('hosts', ({ hosts }) => hosts.map(({ host, port, decision }) => [`${host}:${port}`, decision])),
    ...section('scripts', ({ scripts }) =>
      scripts?.map(({ package: name, event, version, command }) => [
        `${name} ${event}${command === null ? '' : `: ${command}`}`,
        version || 'yes',
      ]),
    ),
    ...section(
      'changes',
      ({ changes }) => changes?.files.map(({ path, status }) => [path, status]),
      ({ changes }) => changes?.unlisted ?? 0,
    ),
    row('patch', (column) => patchCell(column, columns)),
  ];
}

function proofCell(actions: string[] | null | undefined): string {
  return actions ? actions.map(proofName).join(', ') || ABSENT : UNKNOWN;
}

function stepCell({ status, durationMs }: Column['steps'][number]): string {
  return `${MARKS[status]} ${status}${status === 'passed' || status === 'failed' ? ` ${formatDuration(durationMs)}` : ''}`;
}

function patchCell(column: Column, columns: Column[]): string {
  const { patch, refusal } = column;
  if (patch === null || refusal !== null) return (refusal && REFUSALS[refusal]) ?? 'none';
  if (patch.bytes === 0) return 'empty';
  const first = columns.findIndex((other) => other.refusal === null && other.patch?.sha256 === patch.sha256);
  return columns[first] === column ? formatSize(patch.bytes) : `same as ${first + 1}`;
}

/** Where not all rows are shown, those that tell the columns apart come first. */
function capped(rows: Row[]): Row[] {
  if (rows.length <= MOST_ROWS) return rows;
  const sorted = [...rows.filter(differs), ...rows.filter((row) => !differs(row))];
  return [...sorted.slice(0, MOST_ROWS), { label: `  and ${rows.length - MOST_ROWS} more: see --json` }];
}

function differs({ cells }: Row): boolean {
  return new Set(cells).size > 1;
}

function inGroups(widths: number[], room: number): number[][] {
  const groups: number[][] = [];
  let left = 0;
  for (const [index, width] of widths.entries()) {
    if (width + 2 > left) {
      groups.push([]);
      left = room;
    }
    groups.at(-1)?.push(index);
    left -= width + 2;
  }
  return groups;
}

// The middle goes, since a path's end and a host's end say the most.
function shorten(text: string, width: number): string {
  if (text.length <= width) return text;
  const head = Math.ceil((width - 1) / 2);
  return `${text.slice(0, head)}…${text.slice(text.length - (width - 1 - head))}`;
}
