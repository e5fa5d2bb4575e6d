import { FAIL_ON, type FailOn } from '../comparison/compare.ts';
import { UserError } from '../errors/errors.ts';
import { DEFAULT_POLICY } from '../evidence/retention.ts';
import { isRunId } from '../evidence/run-id.ts';
import { parseSize } from '../text/units.ts';

const MOST_DAYS_PASSED = 400;
const MOST_DAYS_FAILED = 7;
const MOST_PARALLEL = 256;

type Read = (name: string, options?: { trimWhitespace: boolean }) => string;

/** An empty input counts as an absent one, since that is what an unset expression gives. */
const READERS = {
  mode: (read) => choice(read, 'mode', ['run', 'plan', 'report', 'clean']) ?? 'run',
  runId,
  all: (read) => flag(read, 'all') ?? false,
  dryRun: (read) => flag(read, 'dry-run') ?? false,
  comment: (read) => flag(read, 'comment') ?? false,
  commentKey: (read) => read('comment-key'),
  failOn,
  base,
  repository: (read) => read('repository') || undefined,
  ref: (read) => read('ref') || undefined,
  token: (read) => read('token') || undefined,
  file: (read) => read('file') || undefined,
  // Trimming would take the indentation off the first line alone, and shift line numbers.
  config: (read) => (read('config') ? read('config', { trimWhitespace: false }) : undefined),
  scenarios: (read) => list(read, 'scenario') ?? [],
  allow: (read) => list(read, 'allow'),
  require: (read) => list(read, 'require'),
  learn: (read) => flag(read, 'learn') ?? false,
  scope: (read) => list(read, 'scope') ?? [],
  secrets,
  isolation: (read) => choice(read, 'isolation', ['enforced', 'observed']) ?? 'enforced',
  maxParallel: (read) => count(read, 'max-parallel', MOST_PARALLEL),
  setup: (read, env) => flag(read, 'setup') ?? env.RUNNER_ENVIRONMENT === 'github-hosted',
  cache: (read) => flag(read, 'cache') ?? true,
  retention: (read) => ({
    passedDays: count(read, 'retention-days-passed', MOST_DAYS_PASSED) ?? DEFAULT_POLICY.passedDays,
    failedDays: count(read, 'retention-days-failed', MOST_DAYS_FAILED) ?? DEFAULT_POLICY.failedDays,
    maxBytes: size(read, 'max-size') ?? DEFAULT_POLICY.maxBytes,
  }),
  allowForkCode: (read) => flag(read, 'allow-unsafe-pr-checkout') ?? false,
} satisfies Record<string, (read: Read, env: NodeJS.ProcessEnv) => unknown>;

export type Inputs = { [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]> };

export function readInputs(read: Read, env: NodeJS.ProcessEnv): Inputs {
  const entries = Object.entries(READERS).map(([name, reader]) => [name, reader(read, env)]);
  const inputs = Object.fromEntries(entries) as Inputs;
  if (inputs.config && inputs.file) throw contradiction('The inputs file and config are both set.');
  if (inputs.runId && inputs.all) throw contradiction('The inputs run-id and all are both set.');
  // Ignoring it would run the steps for somebody who asked for a rehearsal.
  if (inputs.dryRun && inputs.mode === 'run') {
    throw new UserError('usage', 'The input dry-run is for mode: clean.', 'To see what would run, set mode: plan.');
  }
  return inputs;
}

/** Ours, or a workflow run's. */
function runId(read: Read): string | undefined {
  const id = read('run-id');
  if (!id || isRunId(id) || /^\d+$/.test(id)) return id || undefined;
  throw badInput('run-id', id, "a run's output run-id, such as 123456-1-k3x9qa, or to a workflow run's id");
}

function failOn(read: Read): FailOn[] {
  return (list(read, 'fail-on') ?? []).map((word) => {
    const kind = FAIL_ON.find((known) => known === word.toLowerCase());
    if (!kind) throw badInput('fail-on', word, `any of ${FAIL_ON.join(', ')}`);
    return kind;
  });
}

/** A ref, or true for the base of the event's change. */
function base(read: Read): string | true | undefined {
  const neededBy = flag(read, 'comment') ? 'comment' : failOn(read).length > 0 && 'fail-on';
  const given = read('base') || (neededBy ? 'true' : 'false');
  if (given.toLowerCase() !== 'false') return given.toLowerCase() === 'true' || given;
  if (neededBy) throw contradiction(`The input ${neededBy} needs a base, and base is false.`);
  return undefined;
}

function size(read: Read, name: string): number | undefined {
  const value = read(name);
  if (!value) return undefined;
  const bytes = parseSize(value);
  if (bytes === undefined) throw badInput(name, value, 'a size such as 500KB, 200MB or 2GB');
  return bytes;
}

function choice<const T extends string>(read: Read, name: string, choices: T[]): T | undefined {
  const value = read(name);
  const chosen = choices.find((candidate) => candidate === value.toLowerCase());
  if (value && !chosen) throw badInput(name, value, choices.join(' or '));
  return chosen;
}

function flag(read: Read, name: string): boolean | undefined {
  const value = choice(read, name, ['true', 'false']);
  return value && value === 'true';
}

function count(read: Read, name: string, most: number): number | undefined {
  const value = read(name);
  if (!value) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
  throw badInput(name, value, `a whole number from 1 to ${most}`);
}

/** Inputs are strings, so people write lists as `a, b`, as lines, or as YAML or JSON in a string. */
function list(read: Read, name: string): string[] | undefined {
  const value = read(name);
  if (!value) return undefined;
  return value
    .replace(/^\[(.*)\]$/s, '$1')
    .split(/[,\r\n]/)
    .map((item) =>
      item
        .trim()
        .replace(/^- +/, '')
        .replace(/^(["'])(.*)\1$/, '$2'),
    )
    .filter(Boolean);
}

function secrets(read: Read): Map<string, string> {
  const lines = read('secrets')
    .split(/\r?\n/)
    .map((line) => line.trim());
  return new Map(
    lines.flatMap((line, index): [string, string][] => {
      const [, name, value = ''] = /^([A-Za-z_]\w*)\s*=\s*(.*)$/.exec(line) ?? [];
      if (name !== undefined) return [[name, value]];
      if (line === '' || line.startsWith('#')) return [];
      // The line itself may be a secret.
      throw new UserError(
        'usage',
        `Line ${index + 1} of the input secrets is not NAME=value.`,
        'Give one secret a line; encode one that has several lines.',
      );
    }),
  );
}

function contradiction(message: string): UserError {
  return new UserError('usage', message, 'Remove one of them.');
}

function badInput(name: string, value: string, expected: string): UserError {
  return new UserError('usage', `The input ${name} cannot be "${value}".`, `Set it to ${expected}.`);
}
