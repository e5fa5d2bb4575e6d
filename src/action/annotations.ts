import { isAbsolute } from 'node:path';
import type { Place } from '../errors.ts';
import type { RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { decidingStep, wentWell } from '../evidence/verdict.ts';
import { denialLine, placeText, verdictLine } from '../report/wording.ts';
import { INLINE_FILE } from './project.ts';

export interface Annotation {
  level: 'error' | 'warning';
  title: string;
  message: string;
  place?: Place;
}

// The runner keeps ten of each level for a step. Three warnings are left for the summary and the upload.
const MOST = { error: 10, warning: 7 };

export function annotationsFor(record: RunRecord): Annotation[] {
  const errors = record.scenarios.flatMap(errorsOf);
  if (errors.length === 0 && !wentWell(record)) {
    errors.push({ level: 'error', title: 'Firstrun', message: verdictLine(record) });
  }
  return [...withinLimit(errors, 'error'), ...withinLimit(record.scenarios.flatMap(warningsOf), 'warning')];
}

/** The job's log does not show an annotation's place, so the message has it too. Only a committed file is linked. */
export function located(message: string, place: Place | undefined): Pick<Annotation, 'message' | 'place'> {
  if (!place) return { message };
  const linked = place.file !== INLINE_FILE && !isAbsolute(place.file) && !place.file.startsWith('../');
  const prefix = message.startsWith(`${place.file}:`) ? '' : `${placeText(place)}: `;
  return { message: prefix + message, place: linked ? place : undefined };
}

function errorsOf(scenario: ScenarioRecord): Annotation[] {
  if (wentWell(scenario)) return [];
  const deciding = decidingStep(scenario.steps);
  // Where the scenario ended between steps, the next one is blocked and only the scenario knows why.
  const step = deciding?.status === 'blocked' && scenario.verdict !== 'blocked' ? undefined : deciding;
  const { reason, help, place = scenario.place } = step ?? scenario;
  const title = step ? `${scenario.name} / ${step.id} ${step.status}` : `${scenario.name} ${scenario.verdict}`;
  // The remedy comes first, since a long message loses its end.
  return [{ level: 'error', title, ...located(lines(reason ?? title, help, ...(step?.excerpt ?? [])), place) }];
}

function warningsOf({ name, network, steps, notices, place }: ScenarioRecord): Annotation[] {
  const denials = network.connections
    .filter(({ decision, ignored }) => decision === 'denied' && !ignored)
    .map((connection) => ({
      title: `${name} / ${connection.step} was denied a connection`,
      message: lines(denialLine(connection), connection.help),
      place: located('', steps.find(({ id }) => id === connection.step)?.place ?? place).place,
    }));
  const warnings = notices
    .filter(({ level }) => level === 'warning')
    .map((notice) => ({
      title: `${name}: ${notice.code}`,
      ...located(lines(notice.message, notice.help), notice.place),
      // Any other file is the target's, which need not be the repository that the annotation lands in.
      ...(notice.place?.file === place?.file ? {} : { place: undefined }),
    }));
  return [...denials, ...warnings].map((annotation) => ({ level: 'warning', ...annotation }));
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
