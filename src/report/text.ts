import { join } from 'node:path';
import type { Colors } from 'picocolors/types.js';
import { isNotableDenial } from '../evidence/denials.ts';
import type { Notice, ReviewedScript, RunRecord, ScenarioRecord, Status, StepRecord } from '../evidence/record.ts';
import { failingSteps, wentWell } from '../evidence/verdict.ts';
import { formatDuration } from '../text/units.ts';
import { baseName, differenceLine, standingLine, toneOf } from './base-wording.ts';
import { projectHeading, reviewsOf, type ShownReview } from './projects.ts';
import { LEARNING, proofLine } from './proof.ts';
import { servicesLine } from './services.ts';
import { type Explanation, grantLines, storyOf } from './story.ts';
import { toolsLine } from './tools.ts';
import {
  cacheLine,
  counted,
  someNames,
  denialLine,
  MARKS,
  notReviewedLine,
  originText,
  placeText,
  reviewLine,
  shortCommand,
  stepSummary,
  targetLine,
  trafficLines,
  verdictLine,
} from './wording.ts';

const MOST_LISTED = 10;
const MOST_SCRIPTS = 3;
const MOST_DIFFERENCES = 30;

export function headingText(scenario: ScenarioRecord, colors: Colors): string {
  return `${colors.bold(scenario.name)}  ${targetLine(scenario)}`;
}

export function noticeText({ level, message, help }: Notice, colors: Colors): string[] {
  const mark = level === 'warning' ? colors.yellow('!') : colors.dim('i');
  return [`  ${mark} ${message}`, ...indent(help, 4).map(colors.dim)];
}

/** The line above a project's first step. */
export function projectText(scenario: ScenarioRecord, step: StepRecord, colors: Colors): string[] {
  return indent(projectHeading(scenario, step), 2).map(colors.bold);
}

export function stepText(scenario: ScenarioRecord, step: StepRecord, isPlan: boolean, colors: Colors): string[] {
  const width = Math.max(...scenario.steps.map(({ id }) => id.length));
  const mark = paint(step.status, colors)(MARKS[step.status]);
  const repeated = scenario.steps.find(({ help }) => help === step.help)?.id !== step.id;
  // A run ends with the help of the steps that kept it from passing.
  const isToldLater = !isPlan && failingSteps(scenario.steps).some(({ id }) => id === step.id);
  const help = step.status === 'blocked' && !repeated && !isToldLater ? indent(step.help, width + 6) : [];
  const traffic = trafficLines(scenario, step.id).slice(0, MOST_LISTED).join('\n');
  return [
    `  ${mark} ${step.id.padEnd(width)}  ${stepSummary(step, scenario)}`,
    ...[...help, ...indent(traffic, width + 6)].map(colors.dim),
  ];
}

/** A stored run, told as it was while it ran. */
export function reportText(record: RunRecord, runDir: string, colors: Colors): string[] {
  return [
    ...record.scenarios.flatMap((scenario) => [
      headingText(scenario, colors),
      ...indent(proofLine(scenario), 2),
      ...scenario.notices.flatMap((notice) => noticeText(notice, colors)),
      ...scenario.steps.flatMap((step) => [
        ...projectText(scenario, step, colors),
        ...stepText(scenario, step, record.mode === 'plan', colors),
      ]),
    ]),
    ...closingText(record, runDir, colors),
  ];
}

/** What a run ends with: the verdict, why, and what to do. Of several scenarios, the verdict comes last. */
export function closingText(record: RunRecord, runDir: string, colors: Colors): string[] {
  const { scenarios } = record;
  const several = scenarios.length > 1;
  const only = several ? undefined : scenarios[0];
  const isPlan = record.verdict === 'planned';
  const isObserved = scenarios.some(({ isolation }) => isolation.level === 'observed');
  const evidence = join(runDir, record.finishedAt === null ? 'report.json' : 'report.html');
  return [
    ...scenarios.flatMap((scenario) => {
      const story = several ? storyText(scenario, record, runDir, colors) : [];
      const lines = [...networkText(scenario, colors), ...story];
      const heading = several ? [colors.bold([scenario.name, scenario.reason].filter(Boolean).join('  '))] : [];
      return lines.length === 0 ? [] : ['', ...heading, ...lines];
    }),
    ...scenarios.flatMap((scenario) => baseText(scenario, several, colors)),
    ...(several ? ['', ...scenarioTable(scenarios, colors)] : []),
    '',
    ...(only && !isPlan ? [colors.dim(exposureLine(only))] : []),
    ...scenarios.flatMap((scenario) =>
      [toolsLine(scenario), servicesLine(scenario), cacheLine(scenario)].flatMap((line) =>
        line === undefined ? [] : colors.dim(several ? `${scenario.name}: ${line}` : line),
      ),
    ),
    ...scenarios.flatMap(reviewsOf).flatMap((review) => reviewText(review, runDir, isPlan, colors)),
    ...scenarios.flatMap(installText).map(colors.yellow),
    ...scenarios.flatMap(({ kept }) => (kept === undefined ? [] : colors.dim(`Kept: ${kept}`))),
    ...scenarios
      .filter(({ kept, steps }) => kept !== undefined && !isObserved && steps.some(({ attempts }) => attempts > 0))
      .map(({ name }) => `Look around: firstrun shell ${record.runId}${several ? ` --scenario ${name}` : ''}`),
    ...(isObserved ? [colors.yellow('Isolation was observed: nothing was enforced.')] : []),
    colors.dim(`Report: ${evidence}`),
    ...(several && scenarios.some(({ learning, reason }) => learning && reason) ? [colors.yellow(LEARNING)] : []),
    // A pass of one scenario has it in its verdict, and several have it in their table.
    ...(only && record.verdict !== 'passed' ? indent(proofLine(only), 0) : []),
    ...(only && !wentWell(only) ? [''] : []),
    colors.bold(paint(record.verdict, colors)(verdictLine(record))),
    ...(only ? storyText(only, record, runDir, colors) : []),
  ];
}

function storyText(scenario: ScenarioRecord, { runId }: RunRecord, runDir: string, colors: Colors): string[] {
  const { explanations, fixes, block } = storyOf(scenario);
  const [first] = explanations;
  const told = explanations.flatMap((one) => [
    ...(explanations.length > 1 ? ['', colors.bold(`${one.step?.id}:`)] : []),
    ...explanationText(one, colors),
  ]);
  // A plan can have help and no failure.
  const remedies = first ? [] : [scenario.help].filter((help) => help !== undefined);
  const hasAdvice = fixes.length > 0 || explanations.some((one) => one.remedies.length > 0);
  const log = first?.step?.status === 'cancelled' ? undefined : first?.step?.log;
  const look = scenario.kept === undefined ? ', or run again with --keep for `firstrun shell`' : '';
  return [
    ...told,
    ...remedies.map((remedy) => `Next: ${remedy}`),
    ...(log && !hasAdvice ? [`Next: read ${join(runDir, log)}${look}.`] : []),
    ...fixes.map((fix) => `${colors.bold('Fix:')} ${fix}`),
    // It is not indented, so that it can be pasted.
    ...(block ? ['', ...block.split('\n').map(colors.cyan), '', `Paste this, or run \`firstrun fix ${runId}\`.`] : []),
  ];
}

function explanationText({ cause, docs, denials, excerpt, remedies }: Explanation, colors: Colors): string[] {
  return [
    ...(cause ? [cause] : []),
    ...(docs ? [colors.dim(`  See ${docs}`)] : []),
    ...excerpt.map((line) => `  ${colors.dim('│')} ${line}`),
    ...denials.map(colors.yellow),
    ...remedies.map((remedy) => `Next: ${remedy}`),
  ];
}

/** The network's troubles that are no part of a failure's story. */
function networkText(scenario: ScenarioRecord, colors: Colors): string[] {
  const { connections } = scenario.network;
  const failing = wentWell(scenario) ? [] : failingSteps(scenario.steps).map(({ id }) => id);
  const denied = connections.filter((one) => isNotableDenial(one) && !failing.includes(one.step));
  // Where no source of a toolchain answered, a notice says so.
  const unreached = connections.filter((one) => one.decision === 'allowed' && one.reason && one.step !== 'toolchains');
  return [
    ...denied
      .slice(0, MOST_LISTED)
      .flatMap((one) => [colors.yellow(denialLine(one)), ...indent(grantLines(scenario, [one])[0], 2)]),
    ...(denied.length > MOST_LISTED ? [`The report lists ${denied.length - MOST_LISTED} more denied hosts.`] : []),
    ...unreached
      .slice(0, MOST_LISTED)
      .map((one) => colors.yellow(`${one.step}: ${one.host}:${one.port} ${one.reason}`)),
  ];
}

function baseText({ name, base }: ScenarioRecord, named: boolean, colors: Colors): string[] {
  if (base === undefined) return [];
  const marks = { failed: colors.red('✗'), passed: colors.green('✓'), warning: colors.yellow('!') };
  const more = base.differences.length - MOST_DIFFERENCES;
  return [
    '',
    `${colors.bold(named ? `${name} against the base` : 'Against the base')}  ${baseName(base)}`,
    `  ${standingLine(base)}`,
    ...base.differences.slice(0, MOST_DIFFERENCES).map((one) => `  ${marks[toneOf(one)]} ${differenceLine(one)}`),
    ...(more > 0 ? [`  The report lists ${more} more.`] : []),
    ...base.caveats.map((caveat) => `  ${colors.dim('i')} ${caveat.replaceAll('\n', '\n    ')}`),
  ];
}

/** What the review could not tell beforehand. */
function installText(scenario: ScenarioRecord): string[] {
  const late = (scenario.installedScripts ?? []).filter(({ unforeseen }) => unforeseen);
  return [
    ...indent(notReviewedLine(scenario), 0),
    ...late.slice(0, MOST_SCRIPTS).map((one) => `Found after the install: ${scriptText(one)}`),
    ...(late.length > MOST_SCRIPTS ? [`The report lists ${late.length - MOST_SCRIPTS} more.`] : []),
  ];
}

function reviewText({ scenario, label, name }: ShownReview, runDir: string, inFull: boolean, colors: Colors): string[] {
  const { review } = scenario;
  if (review === undefined) return [];
  const heading = `Review${label}: ${reviewLine(scenario)}. ${join(runDir, scenario.name, `${name}.md`)}`;
  if (!inFull) return [colors.dim(heading)];
  return [
    heading,
    ...review.findings
      .slice(0, MOST_LISTED)
      .map((one) => `  ${one.severity.padEnd(6)} ${placeText(one)}: ${one.message} [${one.rule}]`),
    ...review.scripts.slice(0, MOST_LISTED).map((one) => `  script ${scriptText(one)}`),
    colors.dim(`  digest ${review.digest}`),
  ];
}

function scriptText({ package: name, version, event, command }: ReviewedScript): string {
  return `${originText({ package: name, version, script: event })}: ${shortCommand(command ?? 'command not seen')}`;
}

function scenarioTable(scenarios: ScenarioRecord[], colors: Colors): string[] {
  const width = Math.max(...scenarios.map(({ name }) => name.length));
  return scenarios.map((scenario) => {
    const { name, verdict, durationMs, reason = proofLine(scenario) } = scenario;
    const cells = [name.padEnd(width), verdict.padEnd(9), formatDuration(durationMs).padStart(7), reason ?? ''];
    return `${paint(verdict, colors)(MARKS[verdict])} ${cells.join('  ')}`.trimEnd();
  });
}

function exposureLine({ dependencyNetwork, installScripts, changes }: ScenarioRecord): string {
  const changed = changes ? `; ${counted(changes.files.length + changes.unlisted, 'file')} changed` : '';
  const shared = changes?.shared?.length ? `, and ${changes.shared.length} outside the clone` : '';
  const further = (place: string, paths: string[] = []): string =>
    paths.length > 0 ? ` Changed in ${place}: ${someNames(paths, 3)}.` : '';
  const scripts = installScripts === 'not-run' ? 'no install scripts ran' : 'install scripts may have run';
  return `${dependencyNetwork ? 'Dependency network was used' : 'No dependency network was used'}; ${scripts}${changed}${shared}.${further('HOME', changes?.home)}${further('.git', changes?.git)}`;
}

function paint(status: Status, colors: Colors): (text: string) => string {
  if (status === 'passed') return colors.green;
  if (status === 'failed' || status === 'crashed') return colors.red;
  return status === 'blocked' || status === 'cancelled' ? colors.yellow : colors.cyan;
}

function indent(text: string | undefined, columns: number): string[] {
  return text ? text.split('\n').map((line) => ' '.repeat(columns) + line) : [];
}
