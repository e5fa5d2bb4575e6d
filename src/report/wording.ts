// The sentences that every view shares, as plain text.
import { isTelemetryDenial } from '../evidence/denials.ts';
import type { Connection, HostGrant, RunRecord, ScenarioRecord, Status, StepRecord } from '../evidence/record.ts';
import { formatDuration, formatSize } from '../text/units.ts';
import { gapNames } from './gaps.ts';
import { proofLine, testsText } from './proof.ts';

export const MARKS: Record<Status, string> = {
  passed: '✓',
  failed: '✗',
  blocked: '-',
  crashed: '!',
  cancelled: '!',
  planned: '·',
  running: '…',
};

const MOST_NOT_REVIEWED = 5;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as `a, b, c, d, e and 2 more`. */
export function someNames(names: string[], most = 5): string {
  const all = [...new Set(names)];
  return `${all.slice(0, most).join(', ')}${all.length > most ? ` and ${all.length - most} more` : ''}`;
}

export function stepLine(step: StepRecord): string {
  return `${MARKS[step.status]} ${step.id}  ${stepSummary(step)}`;
}

export function stepSummary(step: StepRecord, scenario?: ScenarioRecord): string {
  const undone =
    step.rolledBackTo === undefined ? undefined : `rolled back ${counted(step.undoneCount ?? 0, 'change')}`;
  if (step.action === 'rollback' && (step.status === 'passed' || step.status === 'planned'))
    return undone ?? 'rolls back';
  return [
    outcomeText(step) + (step.in ? ` in ${step.in}` : ''),
    scenario && folderText(step, scenario),
    testsText(step),
    undone,
    step.continued && 'continued',
  ]
    .filter(Boolean)
    .join('; ');
}

/** Where a step runs, if that is not where a reader would take it to. */
export function folderText({ directory, project, command }: StepRecord, scenario: ScenarioRecord): string | undefined {
  if (command === null || directory === undefined || directory === (project ?? scenario).directory) return undefined;
  return `in ${directory === '.' ? "the repository's root" : directory}`;
}

function outcomeText(step: StepRecord): string {
  const command = step.command === null ? undefined : shortCommand(step.command);
  const isService = step.action === 'service';
  const took = step.attempts > 0 && (step.command !== null || isService) ? ` (${formatDuration(step.durationMs)})` : '';
  if (step.status === 'passed')
    return `${command ?? (isService ? 'ready' : envSummary(step))}${step.ready ? ` → ${step.ready}` : ''}${took}`;
  if (step.status === 'planned')
    return command ?? (isService ? 'waits for the services' : 'writes .env from its template');
  const outcome = [step.status === 'failed' ? undefined : step.status, step.reason].filter(Boolean).join(': ');
  return `${command ? `${command} → ` : ''}${outcome}${took}`;
}

export function shortCommand(command: string): string {
  const [first = '', ...rest] = command.trim().split('\n');
  return first.length > 80 || rest.length > 0 ? `${first.slice(0, 80)} …` : first;
}

/** Such as `install: kit@1.2.0 (postinstall) tried to download from cdn.example.com:443 and was denied: …`. */
export function denialLine(connection: Connection): string {
  const { step, host, port, count, reason } = connection;
  const attempt = attemptText(connection);
  const denial = attempt ? `${attempt} and was denied` : `denied ${host}:${port}`;
  return `${step}: ${denial}${count > 1 ? ` ${count} times` : ''}${reason ? `: ${reason}` : ''}`;
}

/** Who asked for the host. Undefined where that is not known. */
export function attemptText({ host, port, origin }: Connection): string | undefined {
  const who = originText(origin);
  return who ? `${who} tried to ${origin?.script ? 'download from' : 'reach'} ${host}:${port}` : undefined;
}

/** The line of a scenario that makes the grant. */
export function grantText({ action, host }: HostGrant): string {
  return `network: { hosts: { ${action}: [${host.includes(':') ? `"${host}"` : host}] } }`;
}

/** Such as `some-package@1.2.0 (postinstall)`, or else the process's name. */
export function originText(origin: Connection['origin']): string {
  if (origin?.package === undefined) return origin?.process ?? '';
  return `${origin.package}${origin.version ? `@${origin.version}` : ''}${origin.script ? ` (${origin.script})` : ''}`;
}

/** Undefined where nothing was reviewed, and nothing should have been. */
export function reviewLine(scenario: ScenarioRecord): string | undefined {
  const { review, manager, installedScripts = [] } = scenario;
  if (review === undefined) return undefined;
  const { risk, scripts, findings, unseen, typedGaps, approved } = review;
  const late = installedScripts.filter(({ unforeseen }) => unforeseen).length;
  const isBlind = manager === null && notReviewedLine(scenario) !== undefined;
  const seen = [
    `${risk} risk${approved ? ', approved' : ''}`,
    isBlind
      ? 'packages not reviewed'
      : `${counted(scripts.length, 'install script')}${unseen.length > 0 ? ' seen' : ''}${late > 0 ? ` before the install and ${late} more after it` : ''}`,
    counted(findings.length, 'finding'),
  ].join(', ');
  return unseen.length > 0 ? `${seen}. Not reviewed: ${someNames(gapNames(typedGaps), 3)}` : seen;
}

export function notReviewedLine({ steps }: ScenarioRecord): string | undefined {
  const installs = steps.flatMap(({ id, notReviewed = [] }) =>
    notReviewed.map((what) => `${shortCommand(what)} (step ${id})`),
  );
  return installs.length > 0
    ? `Not reviewed: ${installs.slice(0, MOST_NOT_REVIEWED).join(', ')}${installs.length > MOST_NOT_REVIEWED ? ', and more' : ''}.`
    : undefined;
}

/** What limits the worth of a pass. */
export function scenarioNotes(scenario: ScenarioRecord): string[] {
  const tried = scenario.uncommitted && `Tried: ${targetLine(scenario)}`;
  return [tried, proofLine(scenario), notReviewedLine(scenario), cacheLine(scenario)].filter(
    (line) => line !== undefined,
  );
}

export function placeText({ file, line }: { file: string; line?: number }): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function targetLine(scenario: ScenarioRecord): string {
  const { repo, directory } = scenario;
  const where = directory === '.' || repo.endsWith(`/${directory}`) ? '' : ` in ${directory}`;
  const tools = managersText(scenario);
  return `${repo}${commitText(scenario, (id) => id.slice(0, 7))}${where}${tools && `, ${tools}`}`;
}

/** What follows a repository's name. The commit of uncommitted work is not named, as only the clone had it. */
export function commitText({ commit, uncommitted }: ScenarioRecord, name: (id: string) => string): string {
  const id = uncommitted ? uncommitted.parent : commit;
  return `${id ? ` at ${name(id)}` : ''}${uncommitted ? ` with uncommitted work (${counted(uncommitted.files, 'file')})` : ''}`;
}

/** The manager with its version, or with several projects their number. */
export function managersText({ manager, managerVersion, projects = [] }: ScenarioRecord): string {
  if (projects.length > 1) return `${projects.length} projects (${someNames(projects.map((one) => one.manager))})`;
  return manager === null ? '' : [manager, managerVersion].filter(Boolean).join(' ');
}

/** Such as `npm: 12 connections, 4MB`, for what one step was let through to, and the telemetry that it was not. */
export function trafficLines(scenario: ScenarioRecord, step: string): string[] {
  const own = scenario.network.connections.filter((one) => one.step === step);
  const sums = new Map<string, { count: number; bytes: number }>();
  for (const connection of own.filter(({ decision }) => decision !== 'denied')) {
    const name = `${connection.group ?? connection.host}${connection.decision === 'faked' ? ' (faked)' : ''}`;
    const { count, bytes } = sums.get(name) ?? { count: 0, bytes: 0 };
    sums.set(name, { count: count + connection.count, bytes: bytes + connection.bytesSent + connection.bytesReceived });
  }
  const telemetry = new Set(own.filter(isTelemetryDenial).map(({ host }) => host));
  return [
    ...[...sums].map(([name, { count, bytes }]) => `${name}: ${counted(count, 'connection')}, ${formatSize(bytes)}`),
    ...(telemetry.size > 0 ? [`telemetry denied: ${[...telemetry].join(', ')}`] : []),
  ];
}

export function verdictLine({ verdict, scenarios }: RunRecord): string {
  const word = `${verdict.charAt(0).toUpperCase()}${verdict.slice(1)}`;
  const [only] = scenarios;
  const verdicts = scenarios.map((one) => one.verdict);
  if (scenarios.length !== 1 || only === undefined) return `${word}: ${tally(verdicts, 'scenario')}.`;
  if (only.reason !== undefined) return `${word}. ${only.reason}`;
  if (verdict === 'passed' && only.proved?.length) return proofLine(only) ?? `${word}.`;
  const statuses = only.steps.map(({ status }) => status);
  return statuses.length === 0 ? `${word}.` : `${word}: ${tally(statuses, 'step')}.`;
}

function tally(statuses: Status[], noun: string): string {
  return [...new Set(statuses)]
    .map((status, index) => {
      const count = statuses.filter((other) => other === status).length;
      return `${index === 0 ? counted(count, noun) : count} ${status}`;
    })
    .join(', ');
}

function envSummary({ envFiles = [] }: StepRecord): string {
  return envFiles
    .map(({ file, written, missing }) => {
      const open = missing.length > 0 ? `; still without a value: ${missing.join(', ')}` : '';
      return `${written ? 'wrote' : 'kept'} ${file}${open}`;
    })
    .join('; ');
}

/** Undefined for a cold run. */
export function cacheLine({ cache }: Pick<ScenarioRecord, 'cache'>): string | undefined {
  if (!cache?.restored) return undefined;
  return `The cache served the install (up to ${counted(cache.restored, 'package')}), which can hide one that has left its registry.`;
}
