import { isAbsolute } from 'node:path';
import type { Place } from '../errors/errors.ts';
import { isNotableDenial } from '../evidence/denials.ts';
import { exceededRisk } from '../evidence/older-records.ts';
import type { BaseRecord, RunRecord, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, failingSteps, wentWell } from '../evidence/verdict.ts';
import { DIFFERENCE_LABELS } from '../report/base-wording.ts';
import { LEARNING } from '../report/proof.ts';
import { grantLines, storyLines, storyOf } from '../report/story.ts';
import { denialLine, placeText, verdictLine } from '../report/wording.ts';
import { compareRisk } from '../review/risk.ts';
import { INLINE_FILE } from './project.ts';

export interface Annotation {
  level: 'error' | 'warning';
  title: string;
  message: string;
  place?: Place;
}

// The runner keeps ten of each level for a step. Three warnings are left for the summary, the upload and the comment.
const MOST = { error: 10, warning: 7 };

// The runner cuts a message at 4,096 characters, and its place comes before it.
const LONGEST_MESSAGE = 3700;

const STANDINGS: Partial<Record<BaseRecord['standing'], string>> = {
  'already-broken': 'already broken on the base',
  'broken-here': 'it works on the base',
};

// A step that broke has its own error, and good news needs no line.
const TO_REVIEW = ['weakened', 'script-added', 'script-changed', 'host-added', 'env-key-added', 'scenario-widened'];

/** `commits` are those of the workflow's own repository whose lines an annotation can land on. */
export function annotationsFor(record: RunRecord, commits: string[] = []): Annotation[] {
  // By kind and then by scenario, so that one scenario's details crowd out no other's failure.
  const all = [failureOf, blockingFindingsOf, differencesOf, fixesOf, warningsOf].flatMap((annotationsOf) =>
    record.scenarios.flatMap((scenario) =>
      annotationsOf(scenario).map((one) => unlinkedIfForeign(one, scenario, commits)),
    ),
  );
  const errors = all.filter(({ level }) => level === 'error');
  const warnings = all.filter(({ level }) => level === 'warning');
  if (record.scenarios.some(({ learning }) => learning))
    warnings.unshift({ level: 'warning', title: 'Firstrun', message: LEARNING });
  if (errors.length === 0 && !wentWell(record)) {
    errors.push({ level: 'error', title: 'Firstrun', message: verdictLine(record) });
  }
  return [...withinLimit(errors, 'error'), ...withinLimit(warnings, 'warning')];
}

/** The job's log does not show an annotation's place, so the message has it too. Only a committed file is linked. */
export function located(message: string, place: Place | undefined): Pick<Annotation, 'message' | 'place'> {
  if (!place) return { message };
  const linked = place.file !== INLINE_FILE && !isAbsolute(place.file) && !/^(\.\.|~)\//.test(place.file);
  const prefix = message.startsWith(`${place.file}:`) ? '' : `${placeText(place)}: `;
  return { message: prefix + message, place: linked ? place : undefined };
}

/** Any file but the scenario's is the target's, which can be another repository. */
function unlinkedIfForeign(annotation: Annotation, { commit, place }: ScenarioRecord, commits: string[]): Annotation {
  const isOurs = (commit !== null && commits.includes(commit)) || annotation.place?.file === place?.file;
  return isOurs ? annotation : { ...annotation, place: undefined };
}

function failureOf(scenario: ScenarioRecord): Annotation[] {
  if (wentWell(scenario)) return [];
  const deciding = decidingStep(scenario.steps);
  if (!deciding && scenario.base?.differences.some(({ fails }) => fails)) return [];
  // Where the scenario ended between steps, the next one is blocked and only the scenario knows why.
  const step = deciding?.status === 'blocked' && scenario.verdict !== 'blocked' ? undefined : deciding;
  return [step, ...failingSteps(scenario.steps).filter((other) => other !== deciding)].map((one) =>
    errorAt(one, scenario),
  );
}

function errorAt(step: StepRecord | undefined, scenario: ScenarioRecord): Annotation {
  const { reason, place = scenario.place } = step ?? scenario;
  const what = step ? `${scenario.name} / ${step.id} ${step.status}` : `${scenario.name} ${scenario.verdict}`;
  // The standing is that of the deciding step.
  const standing =
    (!step || step === decidingStep(scenario.steps)) && scenario.base && STANDINGS[scenario.base.standing];
  const title = standing ? `${what} (${standing})` : what;
  const cause = `${reason ?? what}${standing ? ` (${standing})` : ''}`;
  const story = storyOf(scenario);
  const own = story.explanations.find((one, index) => (step ? one.step === step : index === 0));
  const told = (excerpt: string[]): string =>
    lines(cause, ...storyLines(own && { ...own, excerpt }, own === story.explanations[0] ? story : undefined));
  // A long message loses its end, which is the remedy, so the log's lines share the room that is left.
  const excerpt = own?.excerpt ?? [];
  const width = Math.max(0, Math.floor((LONGEST_MESSAGE - told([]).length) / excerpt.length));
  const fitted = excerpt.map((line) => (line.length > width ? `${line.slice(0, width)}…` : line));
  return { level: 'error', title, ...located(told(fitted), place) };
}

/** A plan or a learning run can have fixes, and no failure to tell them with. */
function fixesOf(scenario: ScenarioRecord): Annotation[] {
  const told = wentWell(scenario) ? storyLines(undefined, storyOf(scenario)) : [];
  if (told.length === 0) return [];
  return [{ level: 'warning', title: `${scenario.name} has a fix`, ...located(lines(...told), scenario.place) }];
}

function blockingFindingsOf({ name, steps, review }: ScenarioRecord): Annotation[] {
  const step = decidingStep(steps);
  const most = step && exceededRisk(step, review?.maxRisk);
  if (!review || !most) return [];
  return review.findings
    .filter(({ severity }) => compareRisk(severity, most) > 0)
    .map(({ rule, message, docs, file, line }) => ({
      level: 'error',
      title: `${name}: ${rule} blocks the install`,
      ...located(lines(message, `See ${docs}.`), { file, line }),
    }));
}

function differencesOf({ name, base, place: own }: ScenarioRecord): Annotation[] {
  return (base?.differences ?? [])
    .filter(({ kind }) => TO_REVIEW.includes(kind))
    .map(({ kind, message, place = own, fails }) => ({
      level: fails ? 'error' : 'warning',
      title: `${name}: ${DIFFERENCE_LABELS[kind]}`,
      ...located(lines(message, fails ? 'The input fail-on makes this fail the check.' : undefined), place),
    }));
}

function denialsOf(scenario: ScenarioRecord): Annotation[] {
  const { name, network, steps, place } = scenario;
  return network.connections.filter(isNotableDenial).map((connection) => ({
    level: 'warning',
    title: `${name} / ${connection.step} was denied a connection`,
    message: lines(denialLine(connection), ...grantLines(scenario, [connection])),
    place: located('', steps.find(({ id }) => id === connection.step)?.place ?? place).place,
  }));
}

function warningsOf(scenario: ScenarioRecord): Annotation[] {
  const notices = scenario.notices.flatMap(({ level, code, message, help, place }) =>
    level === 'warning' ? { level, title: `${scenario.name}: ${code}`, ...located(lines(message, help), place) } : [],
  );
  return [...denialsOf(scenario), ...notices];
}

function withinLimit(annotations: Annotation[], level: Annotation['level']): Annotation[] {
  if (annotations.length <= MOST[level]) return annotations;
  const shown = annotations.slice(0, MOST[level] - 1);
  const message = `${annotations.length - shown.length} more ${level}s are in the job summary and in report.json.`;
  return [...shown, { level, title: 'Firstrun', message }];
}

function lines(...parts: (string | undefined)[]): string {
  return parts.filter((part) => part !== undefined).join('\n');
}
