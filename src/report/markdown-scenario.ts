import type { Connection, EnvFile, Notice, ScenarioRecord, Status, StepRecord } from '../evidence/record.ts';
import { formatDuration, formatSize } from '../text/units.ts';
import { baseName, DIFFERENCE_LABELS, standingLine } from './base-wording.ts';
import { block, code, MOST_ROWS, tableBlocks, text } from './markdown-text.ts';
import { projectHeading, reviewsOf } from './projects.ts';
import { proofLine, testsText } from './proof.ts';
import { type Explanation, grantLines, HOW_TO_APPLY, storyOf } from './story.ts';
import { SERVICE_COLUMNS, serviceRows, servicesTitle } from './services.ts';
import { MACHINE_TOOL_COLUMNS, machineToolRows, TOOL_COLUMNS, toolRows } from './tools.ts';
import {
  cacheLine,
  commitText,
  counted,
  folderText,
  managersText,
  notReviewedLine,
  originText,
  placeText,
  reviewLine,
} from './wording.ts';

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

/** Blocks that stay closed until the reader opens them. The title is our own words. */
export interface Fold {
  title: string;
  blocks: string[];
}

/** What fits one screen. Each block is complete Markdown by itself. */
export function storyBlocks(scenario: ScenarioRecord): string[] {
  const { name, intent, verdict, steps } = scenario;
  const { reason, explanations, fixes, block: yaml } = storyOf(scenario);
  const remedies = [...new Set(explanations.flatMap((one) => one.remedies))];
  const [proof, notReviewed] = [proofLine(scenario), notReviewedLine(scenario)];
  return [
    `### ${text(name)}: ${statusLabel(verdict)}`,
    ...(proof ? [`**${text(proof)}**`] : []),
    `${target(scenario)}${intent ? ` · ${text(intent)}` : ''}`,
    ...(reason ? [text(reason)] : []),
    ...explanations.flatMap((one) => explanationBlocks(one, explanations.length > 1)),
    ...(fixes.length + remedies.length > 0 ? ['**What to do next**'] : []),
    ...(remedies.length > 0 ? [block(remedies)] : []),
    ...(fixes.length > 0 ? [fixes.map((fix) => `- ${text(fix)}`).join('\n')] : []),
    ...(yaml ? [HOW_TO_APPLY, block([yaml], 'yaml')] : []),
    ...(notReviewed ? [text(notReviewed)] : []),
    ...baseBlocks(scenario),
    ...tableBlocks(
      ['Step', 'Command', 'Result', 'Time'],
      steps.flatMap((one) => stepRows(one, scenario)),
    ),
    ...steps.flatMap(({ envFiles = [] }) => envFiles.flatMap(missingKeys)),
  ];
}

export function scenarioFolds(scenario: ScenarioRecord): Fold[] {
  const { steps, notices, network, isolation } = scenario;
  const { explanations } = storyOf(scenario);
  const told = explanations.map(({ step }) => step);
  const denied = network.connections.filter(({ decision }) => decision === 'denied');
  const deniedHosts = counted(new Set(denied.map(({ host }) => host)).size, 'host');
  const warnings = notices.filter(({ level }) => level === 'warning').length;
  return [
    { title: 'More about the steps', blocks: steps.filter((step) => !told.includes(step)).flatMap(stepDetails) },
    {
      title: `Notices: ${counted(warnings, 'warning')}, ${counted(notices.length - warnings, 'note')}`,
      blocks: notices.slice(0, MOST_ROWS).flatMap(noticeBlocks),
    },
    {
      title: `What it touched${denied.length > 0 ? `: ${deniedHosts} denied` : ''}`,
      blocks: [
        ...networkBlocks(
          scenario,
          explanations.flatMap(({ remedies }) => remedies),
        ),
        ...providerBlocks(scenario),
      ],
    },
    servicesFold(scenario),
    toolsFold(scenario),
    ...reviewsOf(scenario).map((one) => ({
      title: `Install review${text(one.label)}: ${reviewLine(one.scenario)}`,
      blocks: reviewBlocks(one.scenario),
    })),
    installedFold(scenario),
    changesFold(scenario),
    { title: 'Retries', blocks: retryBlocks(scenario) },
    {
      title:
        isolation.level === 'enforced' ? 'Isolation: enforced, with limits' : 'Isolation: observed, nothing enforced',
      blocks: [isolation.limits.map((limit) => `- ${text(limit)}`).join('\n')],
    },
  ].filter(({ blocks }) => blocks.length > 0);
}

function explanationBlocks({ step, cause, docs, denials, excerpt }: Explanation, isNamed: boolean): string[] {
  const why = [isNamed && step && `${code(step.id)}:`, cause && text(cause), docs && `(see ${code(docs)})`];
  return [
    why.filter(Boolean).join(' '),
    excerpt.length > 0 && block(excerpt),
    step?.log && `The whole log is ${code(step.log)} in the evidence.`,
    ...denials.map(text),
  ].flatMap((one) => one || []);
}

function target(scenario: ScenarioRecord): string {
  const { repo, directory, manager } = scenario;
  return [
    code(repo),
    commitText(scenario, (id) => code(id.slice(0, 12))),
    directory === '.' ? '' : `, in ${code(directory)}`,
    manager ? `, with ${text(managersText(scenario))}` : '',
  ].join('');
}

function baseBlocks({ base }: ScenarioRecord): string[] {
  if (base === undefined) return [];
  const rows = base.differences.map(({ kind, message, place, fails }) => [
    `${DIFFERENCE_LABELS[kind]}${fails ? ', **fails the check**' : ''}`,
    text(message),
    place ? code(placeText(place)) : '',
  ]);
  return [
    `**Against the base** (${text(baseName(base))}). ${standingLine(base)}`,
    ...tableBlocks(['Kind', 'Difference', 'Place'], rows),
    ...base.caveats.slice(0, MOST_ROWS).map(text),
  ];
}

function stepRows(step: StepRecord, scenario: ScenarioRecord): string[][] {
  const heading = projectHeading(scenario, step);
  const { id, command, status, reason, attempts, durationMs } = step;
  const details = [reason, folderText(step, scenario), testsText(step)].filter(Boolean).join('; ');
  const result = `${statusLabel(status)}${details && `: ${text(details)}`}`;
  const row = [text(id), code(command ?? ''), result, attempts > 0 ? formatDuration(durationMs) : ''];
  return heading ? [[`**${text(heading)}**`, '', '', ''], row] : [row];
}

function stepDetails({ id, status, excerpt = [], help, log }: StepRecord): string[] {
  const details = [...(excerpt.length > 0 ? [block(excerpt)] : []), ...(help ? [block([help])] : [])];
  const heading = `Step ${code(id)}: ${status}.${log ? ` Its log is ${code(log)} in the evidence.` : ''}`;
  return details.length > 0 ? [heading, ...details] : [];
}

function missingKeys({ file, missing }: EnvFile): string[] {
  return missing.length > 0 ? [`Keys in ${code(file)} that still need a value:`, block(missing)] : [];
}

function noticeBlocks({ level, message, help, place }: Notice): string[] {
  const where = place ? ` (${code(placeText(place))})` : '';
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
    ...tableBlocks(['Severity', 'Rule', 'Place', 'Finding'], findings),
    ...tableBlocks(['Package', 'Script', 'Command'], scripts),
    ...review.unseen.slice(0, MOST_ROWS).map((line) => `Not seen: ${text(line)}`),
    `Digest: ${code(review.digest)}`,
  ];
}

function servicesFold(scenario: ScenarioRecord): Fold {
  const rows = serviceRows(scenario).map((row) => row.map(text));
  return { title: servicesTitle(scenario), blocks: tableBlocks(SERVICE_COLUMNS, rows) };
}

function toolsFold(scenario: ScenarioRecord): Fold {
  const [tools = [], undeclared = []] = [toolRows(scenario), machineToolRows(scenario)].map((rows) =>
    rows.map((row) => row.map(text)),
  );
  return {
    title: `Tools${undeclared.length > 0 ? `: ${undeclared.length} undeclared` : ''}`,
    blocks: [...tableBlocks(TOOL_COLUMNS, tools), ...tableBlocks(MACHINE_TOOL_COLUMNS, undeclared)],
  };
}

function installedFold({ installedScripts = [] }: ScenarioRecord): Fold {
  const rows = installedScripts.map((one) => [
    code(`${one.package}@${one.version}`),
    text(one.event),
    code(one.command),
    one.unforeseen ? '**no**' : 'yes',
  ]);
  return {
    title: `Scripts of the installed packages: ${rows.length}`,
    blocks: tableBlocks(['Package', 'Script', 'Command', 'In the review'], rows),
  };
}

function networkBlocks(scenario: ScenarioRecord, said: string[]): string[] {
  const { network, dependencyNetwork, installScripts, cache } = scenario;
  const denied = network.connections.filter(({ decision }) => decision === 'denied');
  const others = network.connections.filter(({ decision }) => decision !== 'denied');
  const remedies = grantLines(scenario, denied).filter((line) => !said.includes(line));
  const lookups = network.lookups.map(({ step, host }) => [text(step), code(host)]);
  const groups = network.hostGroups.length > 0 ? ` (${text(network.hostGroups.join(', '))})` : '';
  return [
    [
      `- Dependency network: ${dependencyNetwork ? `used${groups}` : 'not used'}`,
      ...(cache?.restored ? [`- ${cacheLine({ cache })}`] : []),
      `- Install scripts: ${installScripts === 'not-run' ? 'not run' : 'may have run'}`,
    ].join('\n'),
    ...tableBlocks(
      ['Step', 'Host', 'Group', 'Decision', 'From', 'Connections', 'Sent', 'Received'],
      [...denied, ...others].map(connectionRow),
    ),
    ...(network.unlisted > 0 ? [`${network.unlisted} more connections were counted but not listed.`] : []),
    ...(remedies.length > 0 ? [block(remedies)] : []),
    ...tableBlocks(['Step', 'Looked up, with no connection seen'], lookups),
    ...(network.unlistedLookups ? [`${network.unlistedLookups} more lookups were counted but not listed.`] : []),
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
  const traffic = [String(count), formatSize(bytesSent), formatSize(bytesReceived)];
  const from = code(originText(connection.origin));
  return [text(step), code(`${host}:${port}`), text(group ?? ''), outcome, from, ...traffic];
}

function changesFold({ changes }: ScenarioRecord): Fold {
  if (changes === undefined) return { title: 'Changed files', blocks: [] };
  const { files, unlisted, shared = [], home = [], git = [] } = changes;
  const rows = [
    ...shared.map((path) => [code(path), '**outside the clone**']),
    ...home.map((path) => [code(`~/${path}`), '**in HOME**']),
    ...git.map((path) => [code(`.git/${path}`), '**in .git**']),
    ...files.map(({ path, status }) => [code(path), status]),
  ];
  const rest = unlisted > 0 ? `${unlisted} more were counted but not listed. ` : '';
  return {
    title: `Changed files: ${rows.length + unlisted || 'none'}`,
    blocks: [...tableBlocks(['File', 'Change'], rows), `${rest}Ignored files are left out.`],
  };
}

function retryBlocks({ retryDecisions = [] }: ScenarioRecord): string[] {
  const rows = retryDecisions.map(({ cause, retried, reason }) => [text(cause), retried ? 'yes' : 'no', text(reason)]);
  return tableBlocks(['Crash', 'Retried', 'Reason'], rows);
}
