import * as z from 'zod';
import { MANAGERS } from '../ecosystems/all.ts';
import { denialBackoff } from './backoff-schema.ts';
import {
  checkDigest,
  checkDirectory,
  checkEnvName,
  checkHomePath,
  checkHost,
  checkName,
  checkPath,
  checkPattern,
  checkReady,
  checkScenarioName,
  checkToolName,
  checkToolVersion,
  findRepeats,
} from './checks.ts';
import { env } from './env-schema.ts';
import {
  anyText,
  complain,
  duration,
  flag,
  integer,
  items,
  key,
  list,
  section,
  size,
  text,
  withoutEmptyKeys,
} from './fields.ts';
import { quote } from './problems.ts';
import { providers } from './provider-schema.ts';
import { resources } from './resource-schema.ts';
import { ACTIONS } from './scenario.ts';
import { services } from './service-schema.ts';

const action = z.enum(ACTIONS);
const hosts = list(text(checkHost));
const paths = items(text(checkPath));

// A service has no outside network.
const NETWORK_ACTIONS = ACTIONS.filter((name) => name !== 'service');

const stepKeys = z.strictObject({
  id: text(checkName).optional().describe('Names the step and its log. Default: the action.'),
  action: z
    .enum([...ACTIONS, 'rollback'])
    .describe('What kind of step this is. It runs only when `allow` names the action.'),
  run: text().optional().describe('The command, run by bash -eo pipefail. Default: the detected command.'),
  directory: text(checkDirectory)
    .optional()
    .describe("The folder in which it runs, from the repository's root. Default: the scenario's."),
  env: env.optional().describe("Variables for this step, over the scenario's."),
  hosts: hosts.optional().describe("What this step may reach, beside its action's network.hosts."),
  timeout: duration().optional().describe('How long the step may take, such as 30s or 10m.'),
  ready: text(checkReady)
    .optional()
    .describe('For a launch: an http, https or tcp address on localhost that answers once the app is ready.'),
  stdin: anyText().optional().describe('What the command reads on its standard input. Default: nothing.'),
  resource: text().optional().describe('For sql: the database. Default: the only one.'),
  in: text().optional().describe('The devcontainer resource in which the command runs.'),
  to: text()
    .optional()
    .describe("For rollback: the step to go back to the start of. Default: the latest checkpoint's."),
  checkpoint: flag().optional().describe('Take a checkpoint before the step.'),
  'on-failure': z.enum(['rollback']).optional().describe('Undo the step if it fails. Implies checkpoint.'),
  'continue-on-error': flag().optional().describe("The step's failure leaves the verdict alone, and later steps run."),
});

const COMMANDS = ['install', 'build', 'test', 'script', 'provider-check', 'launch'];
// The keys that only some actions use.
const USED_BY = {
  run: [...COMMANDS, 'sql'],
  directory: [...COMMANDS, 'env-save'],
  env: [...COMMANDS, 'env-save'],
  hosts: COMMANDS,
  in: COMMANDS,
  stdin: COMMANDS,
  ready: ['launch'],
  resource: ['sql'],
  to: ['rollback'],
};

const step = z
  .preprocess(
    (value) => (typeof value === 'string' ? { action: value } : withoutEmptyKeys(value)),
    stepKeys.superRefine((written, context) => {
      const { action, run } = written;
      for (const [name, actions] of Object.entries(USED_BY)) {
        if (written[name as keyof typeof USED_BY] === undefined || actions.includes(action)) continue;
        complain(
          context,
          { message: `is not used by ${action}`, help: `Remove it. It is for ${actions.join(', ')}.` },
          [name],
        );
      }
      if ((action === 'script' || action === 'sql') && run === undefined) {
        complain(context, { message: `is a ${action} step with no command`, help: 'Add `run`.' });
      }
    }),
  )
  .meta({ type: ['object', 'string'], anyOf: [{ type: 'object' }, { enum: [...ACTIONS, 'rollback'] }] });

const stepList = list(step).superRefine(
  (entries, context) => {
    const ids = entries.map((entry) => (typeof entry?.id === 'string' ? entry.id : undefined));
    for (const index of findRepeats(ids)) {
      const message = `repeats the id ${quote(ids[index] ?? '')}`;
      complain(context, { message, help: 'Give each step its own id.' }, [index, 'id']);
    }
  },
  { when: ({ value }) => Array.isArray(value) },
);

// A union would blur each complaint about a step.
const steps = z
  .preprocess((value) => (isReadme(value) ? undefined : value), stepList.optional())
  .transform((entries) => entries ?? ('readme' as const))
  .nonoptional();

function isReadme(value: unknown): boolean {
  const [first, ...others] = [value].flat();
  return typeof first === 'string' && first.trim().toLowerCase() === 'readme' && others.length === 0;
}

const scenario = section({
  intent: text().describe('What a pass proves, in a sentence. Reports show it.'),
  repo: text().describe("owner/name, a URL or a path. Default: the caller's repository."),
  ref: text().describe('A branch, a tag, a commit or refs/pull/N/head.'),
  directory: text(checkDirectory).describe("The folder in which steps run. Default: the repository's root."),
  projects: list(text(checkDirectory)).describe(
    "The projects that run: all, or folders from the repository's root. Default: see docs/projects.md.",
  ),
  allow: list(action).describe('The actions that may run. Default: none.'),
  require: list(action).describe('The actions that must be proved, or the run fails. Default: none.'),
  clone: list(text()).describe(
    "Further repositories, for submodules and git dependencies. Each needs the caller's scope.",
  ),
  secrets: z
    .record(key(checkEnvName), text(checkEnvName))
    .describe("Variables for steps, each with the name of the caller's secret that it holds."),
  env: env.describe('Given to steps, and fills the same keys in env-save.'),
  steps: steps.describe(
    "The steps, in order, or the word readme for the README's commands. Default: the detected ones.",
  ),
  services: services.describe(
    'The servers that steps need, by name, or the word compose. Default: those that the repository shows.',
  ),
  tools: z
    .record(key(checkToolName), text(checkToolVersion))
    .describe("Versions by tool, over the repository's own pins."),
  toolchains: z
    .enum(['declared', 'runner'])
    .describe('declared (default) fetches the toolchains that the runner lacks. runner fetches none.'),
  machine: z
    .enum(['runner', 'clean'])
    .describe('clean leaves only the base system and declared tools on PATH. Default: runner.'),
  ci: flag().describe('Whether steps get CI=true. Default: true.'),
  history: z
    .enum(['full', 'complete', 'shallow'])
    .describe(
      'full (default) has all commits and tags, complete also the old files of a large repository, and shallow one commit.',
    ),
  resources: resources.describe(
    'Folders, repositories, databases and dev containers, of which steps get a throwaway copy.',
  ),
  install: section({
    manager: z.enum(MANAGERS).describe('The package manager, in place of the detected one.'),
    scripts: list(text()).describe('allow (default), deny, or the dependencies whose install scripts may run.'),
    'max-risk': z
      .enum(['low', 'medium', 'high'])
      .describe('A review above this blocks the install. Default: high, which blocks none.'),
    approve: list(text(checkDigest)).describe('A review digest, for which max-risk is lifted.'),
  }).describe('How dependencies are installed.'),
  network: section({
    hosts: section(Object.fromEntries(NETWORK_ACTIONS.map((name) => [name, hosts]))).describe(
      'By action, what steps may reach: group names, host, *.host, host:port. Ports default to 80 and 443.',
    ),
    deny: hosts.describe('What no step may reach. It wins over everything.'),
    ignore: list(text((entry) => checkHost(entry, true))).describe(
      'Hosts that stay denied and listed, but bring no warning and no backoff. With localhost:PORT, a service that steps can do without.',
    ),
    services: list(integer(1, 65_535)).describe(
      "The runner's loopback ports that steps may use. Each needs the caller's scope.",
    ),
    'on-denial': z.enum(['warn', 'fail']).describe('fail stops a step at its first denied connection. Default: warn.'),
  }).describe('By default only install has network, to its registry.'),
  providers,
  filesystem: section({
    'allow-read': paths.describe("The runner's paths that steps may read."),
    'allow-write': paths.describe("The runner's paths that steps may read and write."),
    'deny-read': paths.describe('Paths that steps may neither read nor write.'),
    'deny-write': paths.describe('Paths that steps may only read.'),
  }).describe("Paths beyond the project need the caller's scope."),
  home: section({
    files: z.record(key(checkHomePath), text()).describe("By path in the fresh HOME: the runner's file to copy there."),
    directories: items(text(checkHomePath)).describe('Folders that start empty in the fresh HOME.'),
  }).describe('What the fresh HOME starts with.'),
  watchdog: section({
    silence: duration().describe('How long a step may print nothing. Default: 15m.'),
    'wall-clock': duration().describe('How long the scenario may take. Default: 120m.'),
    'max-processes': integer(10).describe('How many processes and threads a step may have at once. Default: 10000.'),
    'max-disk': size().describe('How much disk the files that a step makes or changes may take. Default: 50GB.'),
    'max-memory': size().describe('How much memory and swap a step may hold at once. Default: what the machine has.'),
    'fatal-patterns': items(text(checkPattern)).describe(
      'RE2 patterns. One on two lines within a minute stops the step.',
    ),
    'denial-backoff': denialBackoff,
  }).describe('When a step is stopped.'),
});

const scenarios = z
  .record(key(checkScenarioName), scenario.meta({ type: ['object', 'null'] }))
  .superRefine((entries, context) => {
    const names = Object.keys(entries);
    if (names.length === 0) complain(context, { message: 'is empty', help: 'Add a scenario, such as `default: {}`.' });
    for (const index of findRepeats(names)) {
      const message = 'differs from another scenario only by case';
      complain(context, { message, help: 'Rename one of them.' }, [names[index] ?? '']);
    }
  });

export const fileSchema = z.preprocess(
  withoutEmptyKeys,
  z.strictObject({
    $schema: text().optional().describe("This schema's address, for editors."),
    defaults: scenario.optional().describe('Keys for every scenario. Maps merge key by key, and lists replace.'),
    scenarios: scenarios.describe('The scenarios, by name.'),
  }),
);

export type ScenarioFile = z.output<typeof fileSchema>;
export type WrittenScenario = z.output<typeof scenario>;
export type WrittenStep = z.output<typeof step>;
export type WrittenBackoff = z.output<typeof denialBackoff>;
