import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../errors/errors.ts';
import { writeAtomically } from '../files/atomic.ts';
import { createRunFolder } from './drafts.ts';
import { type RecordEvent, reduce } from './events.ts';
import { EVENTS_FILE, RECORD_FILE } from './format.ts';
import { claimRun, holdClaim } from './owner.ts';
import type { RunRecord } from './record.ts';
import type { Redactor } from './redactor.ts';

export const STORAGE_HELP = 'Free some space, or choose another folder with --state-dir or FIRSTRUN_STATE_DIR.';

const SNAPSHOT_MS = 1000;
// A large record is rewritten less often, or that work would grow with the square of the run's size.
const SNAPSHOT_CHARACTERS_PER_MS = 100;
// Our own words and paths. A secret that happens to equal one must not damage the record.
const OWN_FIELDS =
  /^(?:runId|\w+edAt|verdict|status|name|id|step|action|allow|proved|log|earlierLog|decision|level|code|installScripts|commit|kept|crash|trigger|operation|failFastOperation|source|type|risk|severity|digest|rule|kind|access|change|managerLogs|mode|policy|standing|origin|service|baseOf|sha256)$/;

/**
 * Makes a run's record from its events, and appends each to a file, so that a run which is killed still reads. That
 * file starts with a snapshot, which is renewed together with report.json at most once a second.
 */
export class Journal {
  readonly runDir: string;
  /** Says that the run is no longer in progress. */
  readonly release: () => void;
  readonly #redactor: Redactor;
  #record: RunRecord;
  #timer: NodeJS.Timeout | undefined;
  #snapshotMs = SNAPSHOT_MS;
  /** An event could not be appended, as on a full disk. */
  #isBehind = false;

  constructor(record: RunRecord, runDir: string, redactor: Redactor) {
    this.runDir = runDir;
    this.#redactor = redactor;
    this.#record = this.redacted(record);
    const fill = (draft: string): void => {
      claimRun(draft);
      this.#writeSnapshot(draft);
    };
    writingTo(runDir, () => createRunFolder(runDir, fill));
    this.release = holdClaim(runDir);
  }

  get record(): RunRecord {
    return this.#record;
  }

  /** Never throws: `requireSaved` and `finish` report a disk that takes no more. */
  append(event: RecordEvent): void {
    const stored = this.redacted(event);
    this.#record = reduce(this.#record, stored);
    this.#timer ??= setTimeout(() => this.#tryTo(() => this.#save()), this.#snapshotMs).unref();
    if (this.#isBehind) return;
    this.#tryTo(() => appendFileSync(join(this.runDir, EVENTS_FILE), `${JSON.stringify(stored)}\n`));
  }

  /** For what must not happen unrecorded. */
  requireSaved(): void {
    if (this.#isBehind) this.#save();
  }

  finish(): void {
    // Once more as a whole, for secrets that became known after an event.
    this.#record = this.redacted(reduce(this.#record, { type: 'run-end', finishedAt: new Date().toISOString() }));
    this.#save();
  }

  /** A copy with every text redacted. */
  redacted<Part extends object>(part: Part): Part {
    const clean = (value: unknown): unknown => {
      if (typeof value === 'string') return this.#redactor.clean(value);
      if (typeof value !== 'object' || value === null) return value;
      if (Array.isArray(value)) return value.map(clean);
      const fields = Object.entries(value).filter(([, field]) => field !== undefined);
      const isOwn = (key: string, field: unknown): boolean =>
        OWN_FIELDS.test(key) && [field].flat().every((one) => typeof one === 'string');
      return Object.fromEntries(fields.map(([key, field]) => [key, isOwn(key, field) ? field : clean(field)]));
    };
    return clean(part) as Part;
  }

  #tryTo(write: () => void): void {
    try {
      write();
    } catch {
      this.#isBehind = true;
    }
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    writingTo(this.runDir, () => this.#writeSnapshot(this.runDir));
    this.#isBehind = false;
  }

  #writeSnapshot(folder: string): void {
    const record = this.#record;
    const events = join(folder, EVENTS_FILE);
    const text = `${JSON.stringify(record, null, 2)}\n`;
    this.#snapshotMs = Math.max(SNAPSHOT_MS, text.length / SNAPSHOT_CHARACTERS_PER_MS);
    writeAtomically(join(folder, RECORD_FILE), text);
    if (record.finishedAt === null) writeAtomically(events, `${JSON.stringify({ type: 'snapshot', record })}\n`);
    else rmSync(events, { force: true });
  }
}

/** Whatever `write` throws becomes a storage error about `path`. */
export function writingTo<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw storageError(path, error);
  }
}

export function storageError(path: string, error: unknown): UserError {
  return new UserError('storage', `Could not write to ${path}: ${messageOf(error)}`, STORAGE_HELP);
}
