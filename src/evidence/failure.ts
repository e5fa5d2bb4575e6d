import { isNotableDenial } from './denials.ts';
import type { ScenarioRecord, StepRecord, ToolRecord } from './record.ts';
import { blamedDials, dialsText } from './refused-dials.ts';
import { decidingStep, wentWell } from './verdict.ts';

type Failure = NonNullable<ScenarioRecord['failure']>;
type Clue = (scenario: ScenarioRecord, step: StepRecord | undefined) => string | false | undefined;

const NOT_FOUND =
  /command not found|(?:sh|\d): (?:\w+: )?\S+: not found$|spawn \S+ ENOENT|executable file not found|env: .*No such file or directory|is not on PATH|Could not find any Python|it is missing from your system|can't find header files|have to install development tools first|not found: (?:make|g\+\+|cc)/i;
// A header in quotes is the repository's own, so only the line that the compiler shows can tell.
const NO_LIBRARY =
  /No \w+_COMPILER could be found|unable to find a build program|^ +Could NOT find \w+|package configuration file provided by|no acceptable C compiler found|cannot find -l\w+|fatal error: \S+: No such file.*(?=\n.*include <)/m;
const FULL = /(?<![\w-])(?:ENOSPC|ENOMEM)(?![\w-])|No space left on device|Cannot allocate memory/;
const DOWN =
  /(?<![\w.[-])(?:E?50[234]\b.*(?:Gateway|Unavailable)|E(?:TIMEDOUT|SOCKETTIMEDOUT|CONNRESET|IDLETIMEOUT)(?![\w-]| is not)|network timeout|(?:[Rr]ead|[Oo]peration|[Rr]equest) timed out|i\/o timeout|Timeout was reached)/;

const MISSES_FILE =
  /no such file|not found|(?:cannot|could not|can't) (?:find|open)|does not (?:exist|contain)|ENOENT|submodule|missing/i;

const NOT_FOUND_NAME =
  /([\w.+-]+)['’"]?: (?:command not found|not found|No such file|executable file not found)|spawn(?:Sync)? (\S+) ENOENT|(?:not found|No such file or directory): '?([\w.+-]+)/g;

/** The programs that these lines of a log may say are missing. */
export function findNotFound(lines: string[]): string[] {
  return lines.flatMap((line) => [...line.matchAll(NOT_FOUND_NAME)].map((match) => match.slice(1).join('')));
}

const lineOf = (step: StepRecord | undefined, pattern: RegExp): string | undefined =>
  step?.excerpt?.find((line) => pattern.test(line))?.trim();

/** Any word can stand in a path, an address or a name in quotes, so those are not searched. */
const messageOf = (step: StepRecord | undefined, pattern: RegExp): string | undefined =>
  step?.excerpt
    ?.find((line) => pattern.test(line.replaceAll(/^\$ .*|(?<!\w)'[^']*'|(?<!\S)(?!i\/o )\S*\/\S*/g, '')))
    ?.trim();

/** Without an install, a tool that is not found is most likely one of the dependencies. */
const missingInstall: Clue = ({ notices, reason, verdict }, step) => {
  const file = notices.find(({ code }) => code === 'readme-no-install')?.place?.file;
  return step && file && `${reason ?? verdict}, and ${file} has no command that installs the dependencies`;
};

const missingSubmodules: Clue = ({ notices, reason, verdict }, step) => {
  const { file, line } = notices.find(({ code }) => code === 'readme-no-submodules')?.place ?? {};
  return file && lineOf(step, MISSES_FILE) && `${reason ?? verdict}, and ${file}:${line} clones without the submodules`;
};

const unlistedSubmodule: Clue = ({ notices }, step) =>
  notices.some(({ code }) => code === 'submodule-not-fetched') &&
  lineOf(step, MISSES_FILE) &&
  'the step missed a file, and the clone lacks a submodule that `clone` does not list';

const missingHistory: Clue = ({ notices }, step) =>
  notices.some(({ code }) => code === 'history-filtered') &&
  lineOf(step, /promisor remote/) &&
  'the step read old files of a large repository, which the clone has only with `history: complete`';

const deniedHost: Clue = ({ network }, step) => {
  const denied = network.connections.find((one) => one.step === step?.id && isNotableDenial(one));
  return denied && `the step was denied ${denied.host}:${denied.port} before it failed`;
};

const deniedInOutput: Clue = (_, step) => {
  const denied = step?.denials?.find(({ source }) => source === 'output');
  return denied && `the step was denied ${denied.operation} ${denied.target}`;
};

const hostDown: Clue = ({ network }, step) => {
  const down = network.connections.find((one) => one.step === step?.id && one.decision === 'allowed' && one.reason);
  return down && `${down.host}:${down.port} ${down.reason}`;
};

/** A download that stalls midway looks like an idle connection to the gate, so only the manager can tell. */
const stalledDownload: Clue = ({ network, isolation }, step) =>
  step?.action === 'install' &&
  (isolation.level === 'observed' || network.connections.some((one) => one.step === step.id)) &&
  messageOf(step, DOWN);

const crashed: Clue = ({ verdict, reason }) =>
  (verdict === 'crashed' || verdict === 'cancelled') && (reason ?? verdict);

const metLimit: Clue = (_, step) =>
  step?.watchdog?.trigger?.endsWith('-limit') && `the step met a limit of the scenario: ${step.reason}`;

const missingService: Clue = (_, step) => {
  const dials = step ? blamedDials(step) : [];
  return dials.length > 0 && dialsText(dials);
};

const endedWith =
  (...codes: string[]): Clue =>
  (_, step) =>
    codes.includes(step?.code ?? '') && step?.reason;

const unfitToolchain: Clue = ({ tools = [] }, step) => {
  // The nearest version nearly always does, so it is to blame only where the step asks for the exact one.
  const isUnfit = ({ source, wanted }: ToolRecord): unknown =>
    wanted && (source === 'runner' || step?.excerpt?.some((line) => line.includes(wanted)));
  const { name, version, declaredIn, wanted } = tools.find(isUnfit) ?? {};
  return step && wanted && `${declaredIn} asks for ${name} ${wanted}, and the steps had ${version ?? 'none'}`;
};

// The first clue that is found decides, so what is certain comes before what is only likely.
const CLUES: [kind: Failure['kind'], clue: Clue, cause?: string][] = [
  ['infrastructure', crashed],
  ['policy', ({ verdict, reason }) => verdict === 'blocked' && (reason ?? verdict)],
  ['policy', (_, step) => step?.failFastTriggered && `the sandbox, not the repository, refused ${step.failFastTarget}`],
  ['policy', metLimit],
  ['infrastructure', endedWith('service-died'), 'service-died'],
  [
    'infrastructure',
    endedWith('service-not-started', 'service-not-ready', 'service-port-taken'),
    'service-not-started',
  ],
  ['repository', endedWith('service-init-failed'), 'service-not-started'],
  ['missing-tool', endedWith('service-no-build'), 'tool-missing'],
  ['missing-tool', missingService, 'service-missing'],
  ['policy', missingHistory],
  ['policy', unlistedSubmodule],
  ['repository', (scenario, step) => step?.exitCode === 127 && missingInstall(scenario, step)],
  ['missing-tool', (_, step) => (step?.exitCode === 127 || step?.action === 'install') && lineOf(step, NOT_FOUND)],
  ['policy', deniedHost],
  ['policy', deniedInOutput],
  ['infrastructure', hostDown],
  ['infrastructure', (_, step) => step?.action === 'install' && messageOf(step, FULL)],
  ['infrastructure', stalledDownload],
  ['repository', missingInstall],
  ['repository', missingSubmodules],
  ['missing-tool', (_, step) => lineOf(step, NOT_FOUND)],
  ['missing-tool', (_, step) => NO_LIBRARY.exec(step?.excerpt?.join('\n') ?? '')?.[0].trim()],
  ['missing-tool', (_, step) => step?.exitCode === 127 && 'exit code 127 means that a command was not found'],
  ['missing-tool', unfitToolchain],
];

/** Whose fault it is that a scenario did not pass, as far as its record tells. */
export function classifyFailure(scenario: ScenarioRecord): Failure | undefined {
  if (wentWell(scenario)) return undefined;
  const step = decidingStep(scenario.steps);
  // With several projects, the scenario's reason tells of all that failed.
  const own = step?.project ? { ...scenario, reason: `${step.id}: ${step.reason}` } : scenario;
  for (const [kind, clue, cause] of CLUES) {
    const evidence = clue(own, step);
    if (evidence) return { kind, ...(cause && { cause }), evidence };
  }
  const dialled = step?.refusedDials && `. It may be unrelated that ${dialsText(step.refusedDials)}`;
  const clean = step ? (dialled ?? ', with no denial, missing tool or outage to explain it') : '';
  return { kind: 'repository', evidence: `${own.reason ?? own.verdict}${clean}` };
}
