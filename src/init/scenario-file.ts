import type { Plan, PlannedStep } from '../plan/types.ts';
import type { Action } from '../scenario/scenario.ts';
import type { Service } from '../services/service.ts';
import type { Offer } from './offers.ts';
import { serviceLines } from './service-lines.ts';
import { comment, scalar } from './yaml-text.ts';

const WITHOUT_PROJECT: Action[] = ['env-save', 'install', 'service', 'build', 'test', 'script'];

/** One scenario of the file. */
export interface Draft {
  name: string;
  plan: Plan;
  directory: string;
  /** Where the repository has several. */
  projects?: string[];
  required: Action[];
  /** Those that are proposed. */
  services?: Service[];
  /** A file whose script reads CI. */
  ciReader?: string;
}

/** The steps stay detected, so that the scenarios follow the repository as it changes. */
export function scenarioText(drafts: Draft[], offers: Offer[]): string {
  const indented = (lines: string[], columns: number): string[] =>
    lines.map((line) => line && ' '.repeat(columns) + line);
  const [only] = drafts.length === 1 ? drafts : [];
  const body = only
    ? ['scenarios:', `  ${only.name}:`, ...indented([...ownLines(only), ...sharedLines(offers)], 4)]
    : [
        '# These keys hold for every scenario.',
        'defaults:',
        ...indented(['intent: A new contributor can set this project up.', '', ...sharedLines(offers)], 2),
        '',
        '# A scenario for each project that needs no other, so that each can have a runner of its own.',
        'scenarios:',
        ...drafts.flatMap((draft) => [`  ${scalar(draft.name)}:`, ...indented(ownLines(draft, false), 4)]),
      ];
  const heading =
    '# What Firstrun may run in a fresh clone, and what that may reach. `firstrun plan` shows the result.';
  return `${[heading, ...body].join('\n').trimEnd()}\n`;
}

function ownLines({ plan, directory, projects, required, services = [], ciReader }: Draft, isAlone = true): string[] {
  const lines = [
    ...(isAlone ? ['intent: A new contributor can set this repository up.'] : []),
    ...(directory === '.' ? [] : [`directory: ${scalar(directory)}`]),
    // The word alone would choose every project.
    ...(projects ? [`projects: ${JSON.stringify(projects.map((folder) => folder.replace(/^all$/i, './$&')))}`] : []),
    '',
    ...(plan.projects.length > 0 ? detectedLines(plan) : readmeLines()),
    '',
    ...serviceLines(services),
    ...(isAlone && plan.projects.length > 0 ? ["# To run the README's commands instead:", '# steps: readme', ''] : []),
    '# The run fails unless each of these is proved. A test step proves tests only if one ran.',
    required.length > 0 ? `require: [${required.join(', ')}]` : '# require: [install, test]',
    '',
    ...(ciReader === undefined
      ? []
      : [
          `# A script in ${comment(ciReader)} reads CI, which a newcomer has not set. To run it as they would:`,
          '# ci: false',
          '',
        ]),
  ];
  return isAlone ? lines : [...lines.filter(Boolean), ''];
}

function sharedLines(offers: Offer[]): string[] {
  return [
    '# Block an install whose review finds a high risk, until `approve` names its digest.',
    '# install: { max-risk: medium }',
    '',
    '# Steps have network only to their package registry, and only where they install.',
    ...(offers.length > 0 ? ['# The last run was denied these hosts. Uncomment those that you trust.'] : []),
    ...hostLines(offers.length > 0 ? offers : [{ action: 'install', host: 'downloads.example.com', origin: '' }]).map(
      (line) => `# ${line}`,
    ),
  ];
}

/** The scenario lines that would allow the offers. */
export function hostLines(offers: Offer[]): string[] {
  const entry = ({ host, origin }: Offer): string => `      - ${scalar(host)}${origin && ` # from ${comment(origin)}`}`;
  const actions = [...new Set(offers.map(({ action }) => action))];
  return [
    'network:',
    '  hosts:',
    ...actions.flatMap((action) => [`    ${action}:`, ...offers.filter((one) => one.action === action).map(entry)]),
  ];
}

function detectedLines({ projects, steps }: Plan): string[] {
  const actions = [...new Set(steps.map(({ action }) => action))];
  const work = ({ command, services }: PlannedStep): string =>
    services ? `waits for ${services.join(', ')}` : (command ?? 'writes .env from its template');
  return [
    `# The steps are detected at each run. Today, with ${[...new Set(projects.map(({ manager }) => manager))].join(' and ')}:`,
    ...steps.map((step) => `#   ${step.id.padEnd(8)}  ${comment(work(step))}`),
    '# Only the actions listed here run.',
    ...(actions.includes('launch') ? ['# Add launch to check that the app starts.'] : []),
    `allow: [${actions.filter((action) => action !== 'launch').join(', ')}]`,
  ];
}

function readmeLines(): string[] {
  return [
    "# No package manager was detected, so this runs the README's setup commands. To list your own instead:",
    '#   steps: [{ action: install, run: ./scripts/setup.sh }, { action: test, run: ./scripts/test.sh }]',
    'steps: readme',
    '',
    '# Only the actions listed here run.',
    `allow: [${WITHOUT_PROJECT.join(', ')}]`,
  ];
}
