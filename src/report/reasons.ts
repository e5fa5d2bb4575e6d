import { STORAGE_HELP } from '../evidence/journal.ts';
import type { Reason, RiskTooHigh, ServiceReason, Worded } from '../evidence/reason.ts';
import type { NotProved } from '../evidence/record.ts';
import { formatDuration, formatSize } from '../text/units.ts';
import { heldText } from './memory.ts';
import { unprovedName } from './proof.ts';
import { counted, placeText } from './wording.ts';

type Coded = Exclude<Reason, Worded>;
type Words = [reason: string, help?: string];

const FINDINGS_IN_HELP = 5;
const OPERATIONS = { 'network-connect': 'connection', 'file-read': 'read', 'file-write': 'write' };
const TIMEOUT_HELP = "Find what it waits for at the log's end, or raise the step's `timeout`.";

const WORDS: { [Code in Coded['code']]: (reason: Coded & { code: Code }) => Words } = {
  'exit-code': ({ exitCode }) => [`exited with code ${exitCode}`],
  'exited-before-ready': ({ exitCode }) => [
    `exited with code ${exitCode} before it was ready`,
    exitCode === 0 ? 'Run the app in the foreground: when its command ends, so does all that it started.' : undefined,
  ],
  aborted: ({ signal }) => [`aborted with ${signal}`],
  killed: ({ signal }) => [`killed by ${signal}`],
  'sandbox-not-started': ({ message }) => [`the sandbox did not start: ${message}`],
  'sandbox-broke': ({ message }) => [`the sandbox broke: ${message}`],
  cancelled: () => ['the run was cancelled'],

  silence: ({ ms }) => [
    `printed nothing for ${formatDuration(ms)}`,
    'Make the step print its progress, or raise watchdog.silence.',
  ],
  timeout: ({ ms }) => [`timed out after ${formatDuration(ms)}`, TIMEOUT_HELP],
  'ready-timeout': ({ ms }) => [`not ready after ${formatDuration(ms)}`, TIMEOUT_HELP],
  'wall-clock': ({ ms }) => [
    `the scenario ran out of its ${formatDuration(ms)}`,
    'Find the slow step, or raise watchdog.wall-clock.',
  ],
  'process-limit': ({ limit }) => [
    `had more than ${limit} processes and threads at once`,
    'Look for a script that calls itself, run fewer jobs at once, or raise watchdog.max-processes.',
  ],
  'disk-limit': ({ limit }) => [
    `wrote more than ${formatSize(limit)} of files`,
    'Run with --keep to see what grew, or raise watchdog.max-disk.',
  ],
  'memory-limit': (memory) => [
    `held more than ${formatSize(memory.limitBytes)} of memory: ${heldText(memory)}`,
    'Look for a leak, run fewer jobs at once, or raise watchdog.max-memory.',
  ],
  'memory-exhausted': (memory) => [
    `was about to exhaust the machine's ${formatSize(memory.limitBytes)} of memory: it held ${heldText(memory)}`,
    'Look for a leak, run fewer jobs at once, or use a machine with more memory or swap.',
  ],
  'memory-crowded': (memory) => [
    `held the most as the machine's ${formatSize(memory.limitBytes)} of memory ran out: ${heldText(memory)}`,
    'Other steps, services or programs held the rest. Run fewer scenarios at once (--max-parallel), or use a machine with more memory.',
  ],
  'fatal-pattern': ({ pattern }) => [
    `printed /${pattern}/ twice within a minute`,
    'Mend the cause of those lines, or narrow watchdog.fatal-patterns.',
  ],
  'service-missing': ({ dial: { host, port, title } }) => [
    `only waited for ${title} at ${host}:${port}, where nothing listens`,
    `If the step can do without it, add to the scenario:   network: { ignore: ["${host}:${port}"] }`,
  ],
  denied: ({ operation, target, count, grant, isTelemetry }) => [
    count === undefined
      ? `denied ${target}, and network.on-denial is fail`
      : `was denied ${counted(count, OPERATIONS[operation])} ${operation === 'file-read' ? 'of' : 'to'} ${target}`,
    {
      'network-connect': isTelemetry
        ? "Switch the tool's telemetry off, with a variable in the scenario's `env`."
        : grant && `To allow it, add to the scenario:  ${grant}`,
      'file-write': 'Write inside the clone, HOME or /tmp, or list the path under filesystem.allow-write.',
      'file-read': 'Stop reading the path, or take it off filesystem.deny-read.',
    }[operation],
  ],

  'not-reached': ({ step, status }) => [
    `not run, because ${step} ${status === 'blocked' || status === 'cancelled' ? 'was ' : ''}${status}`,
  ],
  'folder-removed': ({ directory }) => [`an earlier step removed the folder ${directory}`],
  'folder-missing': ({ directory }) => [
    `its folder ${directory} does not exist`,
    "Correct the step's `directory`, which is a path from the repository's root.",
  ],
  'no-env-template': () => [
    'there is no env template, and no value to write',
    'Commit a .env.example, give the scenario `env` values, or remove the step.',
  ],
  'port-taken': ({ url }) => [
    `something else already answers at ${url}, so it would prove nothing`,
    'Give the app a port of its own.',
  ],
  'readme-path-missing': ({ file, line, kind, path }) => [
    `line ${line} names the ${kind === 'file' ? 'file' : 'folder'} ${path}, which does not exist`,
    `Correct ${file}, or bring back what it names.`,
  ],
  'readme-script-missing': ({ file, message }) => [message, `Correct ${file}, or bring back what it names.`],
  'manager-not-fetched': ({ manager, cause }) => around(cause, `getting ${manager}: `),
  'not-ready': ({ seen, cause }) => around(cause, '', `: ${seen}`),
  'app-failed': ({ cause }) => around(cause, 'after it was ready: '),
  'disk-full': ({ cause }) => [`the disk is full (${word(cause).reason})`, STORAGE_HELP],
  'rollback-failed': ({ message, cause }) => [
    `${cause ? `${word(cause).reason}; then ` : ''}the rollback ${message === undefined ? 'was interrupted' : `failed: ${message}`}`,
    'The state is neither the old nor the new one. Run the scenario again.',
  ],
  'risk-too-high': (reason) => [
    `the install review found ${reason.risk} risk, and install.max-risk is ${reason.maxRisk}`,
    riskHelp(reason),
  ],

  'service-died': (why) => [
    `${serviceName(why)} died: it ${word(why.cause).reason.replace(/^killed/, 'was killed')}`,
    'The end of its log may say why. A step can shut it down, and the kernel kills it when memory runs out.',
  ],
  'service-not-started': (why) => [`${serviceName(why)} did not start: ${word(why.cause).reason}`],
  'service-not-ready': (why) => [`${serviceName(why)} was not ready after ${formatDuration(why.ms)}`, TIMEOUT_HELP],
  'service-port-taken': (why) => [
    `${serviceName(why)} cannot have port ${why.port}, on which something else listens`,
    'Give it another `port`, or stop the other program.',
  ],
  'service-init-failed': (why) => [`the init script ${why.file} of ${serviceName(why)} failed`],
  'service-not-fetched': (why) => [
    `${serviceName(why)} could not be fetched (${why.message})`,
    'Check that this machine reaches conda-forge, or name a mirror: see docs/toolchains.md.',
  ],
  'service-no-build': (why) => [
    `${serviceName(why)} has no build to fetch, and this machine has none that fits`,
    why.debian
      ? `Install it before Firstrun starts:   sudo apt-get install ${why.debian}`
      : 'Add conda-forge to FIRSTRUN_TOOL_SOURCES.',
  ],
  'service-fetch-not-allowed': (why) => [
    `${serviceName(why)} is not on this machine, and may not be fetched`,
    'It is fetched where `install` is allowed, unless `toolchains` is runner.',
  ],

  'run-cancelled': () => ['The run was cancelled.'],
  'no-step-passed': () => ['No step passed.'],
  'clone-timeout': ({ cause }) => [
    `The clone had not finished when ${word(cause).reason}.`,
    'Check the git server and the proxy settings, or raise watchdog.wall-clock.',
  ],
  'nothing-allowed': ({ actions, help }) => [
    'Nothing ran: no step is allowed.',
    actions.length > 1
      ? `Allow the steps that should run: --allow ${actions.join(',')}, or \`allow: [${actions.join(', ')}]\` in the scenario or the Action.`
      : help,
  ],
  'no-project': ({ hasEnvSave }) => [
    hasEnvSave ? 'Nothing but env-save was detected.' : 'Nothing ran: no step was detected.',
    'List the commands under `steps` in .github/firstrun.yml, or set `directory` to the project.',
  ],
  'not-proved': ({ unmet }) => [
    `Required, and not proved: ${unmet.map(unprovedName).join(', ')}.`,
    `${proofRemedy(unmet[0])}, or take ${unmet[0].action} out of \`require\`.`,
  ],
};

/** A reason as the record holds it: its code, its sentence and its remedy. */
export function word(why: Reason): Worded {
  if ('reason' in why) return why;
  const [reason, help] = (WORDS[why.code] as (reason: Coded) => Words)(why);
  return { code: why.code, reason, help };
}

function serviceName({ service, title }: ServiceReason): string {
  return `the service ${service} (${title})`;
}

function around(cause: Reason, before: string, after = ''): Words {
  const { reason, help } = word(cause);
  return [before + reason + after, help];
}

function riskHelp({ findings, scenario: { name, place }, digest, approvesAnother }: RiskTooHigh): string {
  const where = place ? `in ${place.file}, under scenarios.${name}` : 'in the scenario';
  return [
    ...findings
      .slice(0, FINDINGS_IN_HELP)
      .map((finding) => `${placeText(finding)}: ${finding.message} (${finding.rule})`),
    ...(findings.length > FINDINGS_IN_HELP ? ['There are more findings.'] : []),
    ...(approvesAnother
      ? ['`install.approve` names another digest: what is reviewed has changed, or it is for another step.']
      : []),
    `Read ${name}/review.md in the run's folder. To accept exactly this install, set ${where}:   install: { approve: "${digest}" }`,
  ].join('\n');
}

function proofRemedy({ code, action }: NotProved): string {
  if (code === 'not-allowed') return `Add ${action} to \`allow\``;
  if (code === 'no-step') return `Give the project or the scenario a command for ${action}`;
  if (code === 'no-tests-ran') return 'Check that the command finds the tests, and that they are committed';
  return code === 'failure-ignored' ? "Mend what fails in the step's log" : 'Mend what holds the step back';
}
