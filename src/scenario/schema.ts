import * as z from 'zod';
import { checkDirectory, checkEnvName, checkHost, checkName, checkScenarioName, findRepeats } from './checks.ts';
import { anyText, complain, duration, key, list, section, text, withoutEmptyKeys } from './fields.ts';
import { quote } from './problems.ts';
import { ACTIONS, MANAGERS } from './scenario.ts';

const action = z.enum(ACTIONS);
const hosts = list(text(checkHost));

const stepKeys = z.strictObject({
  id: text(checkName).optional().describe('Names the step and its log. Default: the action.'),
  action: action.describe('What kind of step this is. It runs only when `allow` names the action.'),
  run: text().optional().describe('The command, run by bash -eo pipefail. Default: the detected command.'),
  timeout: duration().optional().describe('How long the step may take, such as 30s or 10m.'),
});

const step = z
  .preprocess(
    (value) => (typeof value === 'string' ? { action: value } : withoutEmptyKeys(value)),
    stepKeys.superRefine(({ action, run }, context) => {
      if (action === 'script' && run === undefined) {
        complain(context, { message: 'is a script step with no command', help: 'Add `run`.' });
      }
      if (action === 'env-save' && run !== undefined) {
        complain(context, { message: 'is not used by env-save', help: 'Use `action: script` for a command.' }, ['run']);
      }
    }),
  )
  .meta({ type: ['object', 'string'], anyOf: [{ type: 'object' }, { enum: ACTIONS }] });

const steps = list(step).superRefine(
  (entries, context) => {
    const ids = entries.map((entry) => (typeof entry?.id === 'string' ? entry.id : undefined));
    for (const index of findRepeats(ids)) {
      const message = `repeats the id ${quote(ids[index] ?? '')}`;
      complain(context, { message, help: 'Give each step its own id.' }, [index, 'id']);
    }
  },
  { when: ({ value }) => Array.isArray(value) },
);

const envValue = z
  .preprocess((value) => value ?? '', anyText())
  .meta({ type: ['string', 'number', 'boolean', 'null'] });

const scenario = section({
  intent: text().describe('What a pass proves, in a sentence. Reports show it.'),
  repo: text().describe("owner/name, a URL or a path. Default: the caller's repository."),
  ref: text().describe('A branch, a tag, a commit or refs/pull/N/head.'),
  directory: text(checkDirectory).describe("The folder in which steps run. Default: the repository's root."),
  allow: list(action).describe('The actions that may run. Default: none.'),
  env: z.record(key(checkEnvName), envValue).describe('Given to steps, and fills the same keys in env-save.'),
  steps: steps.describe('The steps, in order. Default: the detected ones.'),
  install: section({
    manager: z.enum(MANAGERS).describe('The package manager, in place of the detected one.'),
  }).describe('How dependencies are installed.'),
  network: section({
    hosts: section(Object.fromEntries(ACTIONS.map((name) => [name, hosts]))).describe(
      'By action, what steps may reach: group names, host, *.host, host:port. Ports default to 80 and 443.',
    ),
    deny: hosts.describe('What no step may reach. It wins over everything.'),
  }).describe('By default only install has network, to its registry.'),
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
