import type { RunRecord, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, wentWell } from '../evidence/verdict.ts';
import { baseName, differenceLine, standingLine } from './base-wording.ts';
import { defusedMarkup } from './defuse.ts';
import { storyLines, storyOf } from './story.ts';
import { denialLine, scenarioNotes } from './wording.ts';

interface Case {
  name: string;
  durationMs: number;
  outcome?: { tag: 'failure' | 'error' | 'skipped'; type: string; message: string; details: string[] };
}

const ILLEGAL = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A suite for each scenario, and a case for each step. */
export function renderJunit(record: RunRecord): string {
  const suites = record.scenarios.map((one) => suite(one.name, one.durationMs, casesOf(one), outputOf(one)));
  if (suites.length === 0 && !wentWell(record)) {
    const outcome = outcomeOf(record.verdict, 'No scenario ran.', []);
    suites.push(suite('firstrun', 0, [{ name: '(run)', durationMs: 0, outcome }], []));
  }
  const open = `<testsuites${attributes({ name: 'firstrun', ...counts(suites.flatMap(({ cases }) => cases)) })}>`;
  const body = suites.flatMap(({ lines }) => lines);
  return ['<?xml version="1.0" encoding="UTF-8"?>', open, ...body, '</testsuites>', ''].join('\n');
}

function casesOf(scenario: ScenarioRecord): Case[] {
  const cases = scenario.steps.map((step) => stepCase(step, scenario));
  const red = cases.some(({ outcome }) => outcome !== undefined && outcome.tag !== 'skipped');
  if (wentWell(scenario) ? cases.length > 0 : red) return cases;
  const { verdict, reason, base } = scenario;
  const story = storyOf(scenario);
  const forbidden = base?.differences.filter(({ fails }) => fails).map(differenceLine) ?? [];
  const outcome = outcomeOf(verdict, reason, [
    ...forbidden,
    ...(wentWell(scenario) ? [scenario.help] : storyLines(story.explanations[0], story)),
  ]);
  return [...cases, { name: '(scenario)', durationMs: 0, outcome }];
}

function outputOf(scenario: ScenarioRecord): string[] {
  const { base } = scenario;
  const notes = [...scenarioNotes(scenario), ...(wentWell(scenario) ? storyLines(undefined, storyOf(scenario)) : [])];
  if (base === undefined) return notes;
  const heading = `Against the base (${baseName(base)}). ${standingLine(base)}`;
  return [...notes, heading, ...base.differences.map(differenceLine), ...base.caveats];
}

function stepCase(step: StepRecord, scenario: ScenarioRecord): Case {
  const story = storyOf(scenario);
  const own = story.explanations.find((one) => one.step === step);
  const deciding = step === decidingStep(scenario.steps);
  const denials = scenario.network.connections.filter((one) => one.step === step.id && one.decision === 'denied');
  const outcome = outcomeOf(step.status, step.reason, [
    step.command === null ? undefined : `$ ${step.command}`,
    ...(own
      ? storyLines(own, deciding ? story : undefined)
      : [...(step.excerpt ?? []), ...denials.map(denialLine), step.help]),
    deciding && scenario.base ? `Against the base: ${standingLine(scenario.base)}` : undefined,
  ]);
  // Any other blocked step was excused or not reached.
  const harmless = step.status === 'blocked' && !(deciding ? scenario.verdict === 'blocked' : own);
  if (outcome && (harmless || step.continued)) outcome.tag = 'skipped';
  if (outcome && step.continued) outcome.message = `failed, and continue-on-error is set: ${outcome.message}`;
  return { name: step.id, durationMs: step.durationMs, outcome };
}

function outcomeOf(
  status: StepRecord['status'],
  reason: string | undefined,
  details: (string | undefined)[],
): Case['outcome'] {
  if (status === 'passed') return undefined;
  const tag = status === 'planned' ? 'skipped' : status === 'failed' || status === 'blocked' ? 'failure' : 'error';
  return { tag, type: status, message: reason ?? status, details: details.filter((line) => line !== undefined) };
}

function suite(name: string, durationMs: number, cases: Case[], output: string[]): { cases: Case[]; lines: string[] } {
  const totals = { ...counts(cases), skipped: count(cases, 'skipped'), time: seconds(durationMs) };
  const open = `  <testsuite${attributes({ name, ...totals })}>`;
  const out = output.length > 0 ? [`    <system-out>${escape(output.join('\n'))}</system-out>`] : [];
  return { cases, lines: [open, ...cases.map((one) => testCase(one, name)), ...out, '  </testsuite>'] };
}

function testCase({ name, durationMs, outcome }: Case, classname: string): string {
  const open = `    <testcase${attributes({ name, classname, time: seconds(durationMs) })}`;
  if (outcome === undefined) return `${open}/>`;
  const { tag, type, message, details } = outcome;
  // Jenkins's schema gives `skipped` no attributes.
  const inner =
    tag === 'skipped'
      ? `<skipped>${escape(message)}</skipped>`
      : `<${tag}${attributes({ type, message })}>${escape([message, ...details].join('\n'))}</${tag}>`;
  return `${open}>\n      ${inner}\n    </testcase>`;
}

function counts(cases: Case[]): Record<string, number> {
  return { tests: cases.length, failures: count(cases, 'failure'), errors: count(cases, 'error') };
}

function count(cases: Case[], tag: string): number {
  return cases.filter(({ outcome }) => outcome?.tag === tag).length;
}

function seconds(ms: number): string {
  return (Math.max(0, ms) / 1000).toFixed(3);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escape(String(value)).replace(/["\t\n]/g, reference)}"`)
    .join('');
}

function escape(text: string): string {
  return defusedMarkup(text.replace(ILLEGAL, '\ufffd').replace(/[&<>\r]/g, reference));
}

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
