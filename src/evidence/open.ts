import { UserError } from '../errors/errors.ts';
import { MAX_FILE_BYTES, PastLimit } from '../files/limits.ts';
import { checkJson } from '../files/shape.ts';
import { openTree } from '../files/tree.ts';
import { type RecordEvent, reduce } from './events.ts';
import { failureOfVerdict } from './failure.ts';
import { EVENTS_FILE, RECORD_FILE, SCHEMA_VERSION } from './format.ts';
import { isInProgress } from './owner.ts';
import { plainText } from './plain-text.ts';
import { proofOf } from './proof.ts';
import { type RunRecord, runRecordSchema } from './record.ts';
import { runDirectory } from './store.ts';
import { closeAbandoned } from './verdict.ts';

export function readRecord(stateDir: string, runId: string): RunRecord {
  return openEvidence(runDirectory(stateDir, runId), runId);
}

/** Reads a run's folder, which may have been downloaded and is not trusted. A run that was killed reads as crashed. */
export function openEvidence(runDir: string, runId: string): RunRecord {
  const corrupt = (cause: string): UserError =>
    new UserError(
      'corrupt-evidence',
      `The evidence of run ${runId} is corrupt: ${RECORD_FILE} ${cause}.`,
      `Run it again. \`firstrun clean --run ${runId}\` removes this one.`,
    );
  // Asked first: a run that ends between the two reads has a finished record by then.
  const live = isInProgress(runDir, Date.now());
  let document: unknown;
  try {
    document = readDocument(runDir);
  } catch (error) {
    throw corrupt(error instanceof PastLimit ? error.excess : 'is not valid JSON');
  }
  if (document === undefined) throw corrupt('is missing');

  const version = (document as Partial<Record<string, unknown>> | null)?.schemaVersion;
  if (typeof version === 'number' && version > SCHEMA_VERSION) {
    const message = `The evidence of run ${runId} is in format ${version}, and this Firstrun reads up to format ${SCHEMA_VERSION}.`;
    throw new UserError('newer-format', message, 'Open it with a newer Firstrun.');
  }
  // A list of a million wrong items would make many times as many issues.
  const firstOnly = { reportInput: false, abortEarly: true, jitless: true };
  const [issue] = runRecordSchema.safeParse(document, firstOnly).error?.issues ?? [];
  if (issue) throw corrupt(`is wrong at ${issue.path.join('.') || 'its top'}: ${issue.message}`);
  // The document itself, so that fields which a later release added are not lost.
  const record = document as RunRecord;
  if (record.finishedAt === null && !live) {
    closeAbandoned(record);
    for (const scenario of record.scenarios) {
      scenario.failure ??= failureOfVerdict(scenario);
      if (scenario.proved) Object.assign(scenario, proofOf(scenario));
    }
  }
  return record;
}

function readDocument(runDir: string): unknown {
  const tree = openTree(runDir);
  // The events first, as a run that ends meanwhile removes them. A kill may have cut the last line.
  const events = tree.read(EVENTS_FILE, MAX_FILE_BYTES)?.split('\n').slice(0, -1) ?? [];
  const text = tree.read(RECORD_FILE, MAX_FILE_BYTES);
  if (text === undefined) return undefined;
  const record = parse(text) as RunRecord | null;
  if (record?.finishedAt !== null || events.length === 0) return record;
  try {
    return (parse(`[${events.join(',')}]`) as RecordEvent[]).reduce(reduce, record);
  } catch {
    // A machine that lost power can leave damaged lines. report.json is only a little older.
    return record;
  }
}

function parse(text: string): unknown {
  checkJson(RECORD_FILE, text, Infinity);
  return JSON.parse(text, (_, value: unknown) => (typeof value === 'string' ? plainText(value) : value));
}
