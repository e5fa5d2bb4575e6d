import type { Connection, EnvFile, Notice, ScenarioRecord, Status, StepRecord } from '../evidence/record.ts';
import { formatDuration, formatSize } from '../scenario/units.ts';
import { block, code, table, text } from './markdown-text.ts';
import { originText, placeText, reviewLine } from './wording.ts';

const MOST_ROWS = 100;

const ICONS: Record<Status, string> = {
  passed: '✅',
  failed: '❌',
  blocked: '⛔',
  crashed: '💥',
  cancelled: '⏹️',
  planned: '📋',
  running: '⏳',
};

export function statusLabel(status: Status): string {
  return `${ICONS[status]} ${status}`;
}

/** Each block is complete Markdown by itself. */
export function scenarioBlocks(scenario: ScenarioRecord): string[] {
  const { name, intent, verdict, reason, help, steps, notices } = scenario;
  const helpShown = steps.some((step) => step.help === help);
  return [
    `### ${text(name)}: ${statusLabel(verdict)}`,
    ...(intent ? [text(intent)] : []),
    target(scenario),
    ...(reason ? [text(reason)] : []),
    ...(help && !helpShown ? [block([help])] : []),
    ...tableBlocks(['Step', 'Command', 'Result', 'Time'], steps.map(stepRow)),
    ...steps.flatMap(stepDetails),
    ...notices.slice(0, MOST_ROWS).flatMap(noticeBlocks),
    ...reviewBlocks(scenario),
    ...networkBlocks(scenario),
    ...providerBlocks(scenario),
    ...isolationBlocks(scenario),
  ];
}

export function tableBlocks(header: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const rest = rows.length > MOST_ROWS ? [`${rows.length - MOST_ROWS} more rows are in \`report.json\`.`] : [];
  return [table(header, rows.slice(0, MOST_ROWS)), ...rest];
}

function target({ repo, commit, directory, manager, managerVersion }: ScenarioRecord): string {
  return [
    code(repo),
    commit ? ` at ${code(commit.slice(0, 12))}` : '',
    directory === '.' ? '' : `, in ${code(directory)}`,
    manager ? `, with ${text(`${manager} ${managerVersion ?? ''}`)}` : '',
  ].join('');
}

function stepRow({ id, command, status, reason, attempts, durationMs }: StepRecord): string[] {
  const result = `${statusLabel(status)}${reason ? `: ${text(reason)}` : ''}`;
  return [text(id), code(command ?? ''), result, attempts > 0 ? formatDuration(durationMs) : ''];
}

function stepDetails({ id, status, excerpt = [], help, log, envFiles = [] }: StepRecord): string[] {
  const details = [...(excerpt.length > 0 ? [block(excerpt)] : []), ...(help ? [block([help])] : [])];
  const heading = `Step ${code(id)}: ${status}.${log ? ` Its log is ${code(log)} in the evidence.` : ''}`;
  return [...(details.length > 0 ? [heading, ...details] : []), ...envFiles.flatMap(missingKeys)];
}

function missingKeys({ file, missing }: EnvFile): string[] {
  return missing.length > 0 ? [`Keys in ${code(file)} that still need a value:`, block(missing)] : [];
}

function noticeBlocks({ level, message, help, place }: Notice): string[] {
  const where = place ? ` (${code(place.line ? `${place.file}:${place.line}` : place.file)})` : '';
  return [
    `**${level === 'warning' ? 'Warning' : 'Note'}:** ${text(message)}${where}`,
    ...(help ? [block([help])] : []),
  ];
}

function reviewBlocks({ review }: ScenarioRecord): string[] {
  if (review === undefined) return [];
  const findings = review.findings.map((one) => [
    one.severity,
    text(one.rule),
    code(placeText(one)),
    text(one.message),
  ]);
  const scripts = review.scripts.map((one) => [
    code(`${one.package}@${one.version}`),
    text(one.event),
    code(one.command ?? 'not seen'),
  ]);
  return [
    `#### Install review: ${reviewLine(review)}`,
    ...tableBlocks(['Severity', 'Rule', 'Place', 'Finding'], findings),
    ...tableBlocks(['Package', 'Script', 'Command'], scripts),
    ...review.unseen.slice(0, MOST_ROWS).map((line) => `Not seen: ${text(line)}`),
    `Digest: ${code(review.digest)}`,
  ];
}

function networkBlocks({ network, dependencyNetwork, installScripts }: ScenarioRecord): string[] {
  const denied = network.connections.filter(({ decision }) => decision === 'denied');
  const others = network.connections.filter(({ decision }) => decision !== 'denied');
  const remedies = [...new Set(denied.flatMap(({ help }) => help ?? []))];
  const lookups = network.lookups.map(({ step, host }) => [text(step), code(host)]);
  const groups = network.hostGroups.length > 0 ? ` (${text(network.hostGroups.join(', '))})` : '';
  return [
    '#### What it touched',
    [
      `- Dependency network: ${dependencyNetwork ? `used${groups}` : 'not used'}`,
      `- Install scripts: ${installScripts === 'not-run' ? 'not run' : 'may have run'}`,
    ].join('\n'),
    ...tableBlocks(
      ['Step', 'Host', 'Group', 'Decision', 'From', 'Connections', 'Sent', 'Received'],
      [...denied, ...others].map(connectionRow),
    ),
    ...(network.unlisted > 0 ? [`${network.unlisted} more connections were counted but not listed.`] : []),
    ...(remedies.length > 0 ? [block(remedies)] : []),
    ...tableBlocks(['Step', 'Looked up, with no connection seen'], lookups),
  ];
}

function providerBlocks({ providers = [] }: ScenarioRecord): string[] {
  const rows = providers.map(({ name, mode, requests, unlisted }) => [
    text(name),
    mode === 'fake' ? 'faked' : mode,
    String(requests.length + unlisted),
  ]);
  return tableBlocks(['Provider', 'Mode', 'Requests'], rows);
}

function connectionRow(connection: Connection): string[] {
  const { step, host, port, group, decision, reason, count, bytesSent, bytesReceived } = connection;
  const outcome = `${decision === 'denied' ? '**denied**' : decision}${reason ? `: ${text(reason)}` : ''}`;
  const sizes = [formatSize(bytesSent), formatSize(bytesReceived)];
  return [
    text(step),
    code(`${host}:${port}`),
    text(group ?? ''),
    outcome,
    code(originText(connection.origin)),
    String(count),
    ...sizes,
  ];
}

function isolationBlocks({ isolation: { level, limits } }: ScenarioRecord): string[] {
  const summary = level === 'enforced' ? 'Isolation: enforced, with limits' : 'Isolation: observed, nothing enforced';
  const list = limits.map((limit) => `- ${text(limit)}`).join('\n');
  return [`<details><summary>${summary}</summary>\n\n${list}\n\n</details>`];
}
