import { isDeepStrictEqual } from 'node:util';
import type { Place } from '../errors/errors.ts';
import type { Difference } from '../evidence/record.ts';
import { compareRisk } from '../review/risk.ts';
import { ACTIONS, type BackoffSettings, type Scenario } from '../scenario/scenario.ts';
import { formatSize } from '../text/units.ts';

/** The line of a key of the scenario, or of `item` in the list there. */
export type Locate = (path: string[], item?: string) => Place | undefined;

/** `change` completes "The scenario's KEY …". */
type Widening = [path: string[], change: string, item?: string];
type Widenings = Generator<Widening>;

type Items = readonly (string | number)[];
type List = [path: string, read: (scenario: Scenario) => Items];

/** Lists that grant more as they grow. */
const GRANTS: List[] = [
  ['allow', ({ allow }) => allow],
  ['clone', ({ clone }) => clone],
  ...ACTIONS.map((action): List => [`network.hosts.${action}`, ({ network }) => network.hosts[action] ?? []]),
  ['services', servicesOf],
  ['network.services', ({ network }) => network.services],
  ['network.ignore', ({ network }) => network.ignore],
  ['filesystem.allow-read', ({ filesystem }) => filesystem.allowRead],
  ['filesystem.allow-write', ({ filesystem }) => filesystem.allowWrite],
  ['home.files', ({ home }) => Object.values(home.files)],
  ['secrets', ({ secretEnv }) => Object.values(secretEnv)],
  ['install.approve', ({ install }) => install.approve],
];

/** Lists that grant more as they shrink. */
const GUARDS: List[] = [
  ['require', (scenario) => scenario.require],
  ['network.deny', ({ network }) => network.deny],
  ['filesystem.deny-read', ({ filesystem }) => filesystem.denyRead],
  ['filesystem.deny-write', ({ filesystem }) => filesystem.denyWrite],
  ['watchdog.fatal-patterns', ({ watchdog }) => watchdog.fatalPatterns],
];

const PROVIDER_MODES = ['block', 'fake', 'real'];

/** All that the head's scenario grants and the base's does not. */
export function findWidenings(head: Scenario, base: Scenario, locate: Locate): Difference[] {
  const all = [lists, stepHosts, install, supervision, providers, resources, excusedSteps].flatMap((find) => [
    ...find(head, base),
  ]);
  return all.map(([path, change, item]) => ({
    kind: 'scenario-widened',
    subject: path.join('.'),
    message: `The scenario is wider: ${path.join('.')} ${change}`,
    place: locate(path, item),
  }));
}

/** Each is a program that is fetched and run. */
function servicesOf({ services, allow }: Scenario): Items {
  if (Array.isArray(services)) return services.map(({ type }) => type);
  if (services) return [`those of ${services.compose ?? 'the Compose file'}`];
  return allow.includes('service') ? ['those that are detected'] : [];
}

/** One widening for all of `items` that `others` lacks. An addition is placed at its first item. */
function* listChange(path: string[], verb: 'adds' | 'drops', items: Items, others: Items): Widenings {
  const changed = [...new Set(items)].filter((item) => !others.includes(item)).map(String);
  if (changed.length > 0) yield [path, `${verb} ${changed.join(', ')}`, verb === 'adds' ? changed[0] : undefined];
}

function* raised(path: string[], before: number, now: number, show: (limit: number) => string = String): Widenings {
  if (now > before) yield [path, `goes from ${show(before)} to ${show(now)}`];
}

function* lists(head: Scenario, base: Scenario): Widenings {
  for (const [key, read] of GRANTS) yield* listChange(key.split('.'), 'adds', read(head), read(base));
  for (const [key, read] of GUARDS) yield* listChange(key.split('.'), 'drops', read(base), read(head));
}

/** A host is no wider for a step where the base gave it to that step, or to all of its action. */
function* stepHosts({ steps = [] }: Scenario, base: Scenario): Widenings {
  for (const [index, { id, action, hosts = [] }] of steps.entries()) {
    const own = base.steps?.find((step) => step.id === id && step.action === action)?.hosts ?? [];
    const shared = action === 'rollback' ? [] : (base.network.hosts[action] ?? []);
    yield* listChange(['steps', String(index), 'hosts'], 'adds', hosts, [...own, ...shared]);
  }
}

function* install({ install: now }: Scenario, { install: before }: Scenario): Widenings {
  const path = ['install', 'scripts'];
  if (before.scripts !== 'allow') {
    if (now.scripts === 'allow') yield [path, 'now lets every script run'];
    const named = (scripts: typeof now.scripts): Items => (Array.isArray(scripts) ? scripts : []);
    yield* listChange(path, 'adds', named(now.scripts), named(before.scripts));
  }
  if (compareRisk(now.maxRisk, before.maxRisk) > 0)
    yield [['install', 'max-risk'], `goes from ${before.maxRisk} to ${now.maxRisk}`];
}

function* supervision(head: Scenario, base: Scenario): Widenings {
  if (head.network.onDenial === 'warn' && base.network.onDenial === 'fail')
    yield [['network', 'on-denial'], 'goes from fail to warn'];
  const [now, before] = [head.watchdog, base.watchdog];
  if (isLaxer(now.backoff, before.backoff)) yield [['watchdog', 'denial-backoff'], 'bears more denials'];
  yield* raised(['watchdog', 'max-processes'], before.maxProcesses, now.maxProcesses);
  yield* raised(['watchdog', 'max-disk'], before.maxDiskBytes, now.maxDiskBytes, formatSize);
  yield* raised(
    ['watchdog', 'max-memory'],
    before.maxMemoryBytes ?? Infinity,
    now.maxMemoryBytes ?? Infinity,
    (bytes) => (bytes === Infinity ? 'what the machine has' : formatSize(bytes)),
  );
}

function isLaxer(now: BackoffSettings, before: BackoffSettings): boolean {
  return (
    before.enabled &&
    (!now.enabled || now.failFastThreshold > before.failFastThreshold || now.windowMs < before.windowMs)
  );
}

function* providers(head: Scenario, base: Scenario): Widenings {
  for (const { name, mode, hosts, secret, maxRequests } of head.providers) {
    const path = ['providers', name];
    const before = base.providers.find((one) => one.name === name);
    const was = before?.mode ?? 'block';
    if (PROVIDER_MODES.indexOf(mode) > PROVIDER_MODES.indexOf(was)) yield [path, `goes from ${was} to ${mode}`];
    if (mode !== 'real' || before?.mode !== 'real') continue;
    yield* listChange([...path, 'hosts'], 'adds', hosts, before.hosts);
    if (secret !== before.secret) yield [[...path, 'secret'], `now names ${secret}`];
    yield* raised([...path, 'max-requests'], before.maxRequests, maxRequests);
  }
}

function* resources(head: Scenario, base: Scenario): Widenings {
  for (const [name, now] of Object.entries(head.resources)) {
    const path = ['resources', name];
    const before = Object.hasOwn(base.resources, name) ? base.resources[name] : undefined;
    if (!before) yield [path, `is a new ${now.type}, with ${now.access} access`];
    else if (!isDeepStrictEqual({ ...now, access: '' }, { ...before, access: '' })) yield [path, 'has another source'];
    if (now.access === 'write' && before?.access === 'read') yield [[...path, 'access'], 'goes from read to write'];
  }
}

/** A step that is gone, or may now fail, lets a broken setup pass. */
function* excusedSteps({ steps: now, readme }: Scenario, { steps: before, readme: wasReadme }: Scenario): Widenings {
  if (wasReadme && !readme)
    yield [['steps'], `goes from the README's commands to ${now ? 'listed' : 'detected'} steps`];
  if (wasReadme || !Array.isArray(now) || !Array.isArray(before)) return;
  for (const { id, run, action, continueOnError } of before) {
    const step = now.find((one) => one.id === id) ?? now.find((one) => one.action === action && one.run === run);
    if (!step) yield [['steps'], `drops ${id}`];
    else if (step.continueOnError && !continueOnError) yield [['steps'], `lets ${step.id} fail`];
  }
}
