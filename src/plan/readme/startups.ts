import { posix } from 'node:path';
import { containerVerb, readStartCall } from '../../compose/command-line.ts';
import { splitWords } from '../../compose/container.ts';
import { MissingVariable } from '../../compose/interpolate.ts';
import type { ComposeServices, NotStarted } from '../../compose/services.ts';
import { CallReader } from '../../ecosystems/call-reader.ts';
import { recipesOf } from '../../ecosystems/recipes.ts';
import { type Place, UserError } from '../../errors/errors.ts';
import type { Tree } from '../../files/tree.ts';
import { TYPES } from '../../services/types.ts';
import { listCalls } from '../../shell/calls.ts';
import type { Call, CommandEffect } from '../../shell/effect.ts';
import { quote } from '../../text/shell-quote.ts';
import { type Command, wording } from './command.ts';
import type { Means } from './doubts.ts';
import type { Document } from './files.ts';
import { MAX_STARTUPS } from './limits.ts';
import { DATABASE, needsContainers } from './obstacles.ts';
import { findPlaceholder } from './placeholders.ts';
import type { Instruction } from './repeats.ts';
import type { Typed } from './terminal.ts';

/** A command that does nothing but start containers, with the services that can stand in for them. */
export interface Startup extends ComposeServices {
  typed: Typed;
  /** The commands after it. */
  followers: Set<Command>;
  /** Why Compose would refuse it. */
  fault?: UserError;
}

const MOST_EFFECTS = 50;
const IDLE = /^(?:echo|printf|sleep|true|set|pwd)$/;
const ONLY_MANAGES = /^(?:ps|ls|logs|pull|build|start|restart|stop|down|kill|rm|version|info)$/;
const ASSIGNMENTS = /^[ \t]*(?:export |sudo |(?:cross-)?env )?((?:\w+=(?:[^\s"']|"[^"\n]*"|'[^'\n]*')*(?: +|$))+)/gm;
const VIEWER = /admin|express|commander|insight|pgweb|studio|exporter|backup|\bg?ui\b/i;

/** Those of the commands that need containers which start some for a later instruction. */
export function readStartups(
  typed: Typed[],
  instructions: Instruction[],
  { file, home }: Document,
  means: Means,
): Startup[] {
  const last = typed.findLastIndex((one) => instructions.some(({ command }) => command === one.command));
  const candidates = typed.filter((one, index) => index < last && needsContainers(one.command));
  return candidates.slice(0, MAX_STARTUPS).flatMap((one) => {
    const place = { file, line: one.command.line };
    const followers = new Set(typed.slice(typed.indexOf(one) + 1).map(({ command }) => command));
    const earlier = instructions.filter(({ command }) => !followers.has(command));
    const seen = { ...means, tree: withCopies(means.tree, earlier) };
    try {
      // The folder may be left over from an earlier section.
      const found = servicesOf(one, place, seen) ?? servicesOf({ ...one, directory: home }, place, seen);
      return found ? { ...found, typed: one, followers } : [];
    } catch (fault) {
      if (!(fault instanceof UserError)) throw fault;
      return { services: [], notStarted: [], notices: [], typed: one, followers, fault };
    }
  });
}

/** The reader is meant to supply a missing variable, as with a placeholder. Any other fault is the repository's. */
export function isStep({ services, fault }: Startup): boolean {
  return services.length > 0 || (fault !== undefined && !(fault instanceof MissingVariable));
}

/** Whether a command that does not run may leave later ones without their database, although `started` start. */
export function leavesDoubt(started: Startup[], command: Command): boolean {
  const own = started.find(({ typed }) => typed.command === command);
  if (own) return !isStep(own) || own.notStarted.some(isDatabase);
  return !(started.some(isStep) && onlyManages(command));
}

/** Whether it only lists, fetches or stops containers. */
export function onlyManages({ words }: Command): boolean {
  return ONLY_MANAGES.test(containerVerb(words) ?? '');
}

/** Whether a service that has started by then brings the command's program. */
export function hasClient(started: Startup[], command: Command): boolean {
  const services = started.flatMap((one) => (one.followers.has(command) ? one.services : []));
  return services.some(({ type }) => TYPES[type].clients.includes(wording(command).replace(/ .*/s, '')));
}

function isDatabase({ name, image }: NotStarted): boolean {
  const about = `${name} ${image ?? ''}`.replaceAll('_', '-');
  return (DATABASE.test(about) || /postgis|sql|db\b/i.test(about)) && !VIEWER.test(about);
}

/** The tree as it is after the README's plain copies, such as `cp env-for-postgres .env`. env-save's are read anyway. */
function withCopies(tree: Tree, earlier: Instruction[]): Tree {
  const copies = new Map<string, string>();
  for (const { command, directory, template } of earlier) {
    const [program, from, to, more] = command.words.filter((word) => !word.startsWith('-'));
    if (!/^(?:cp|mv)$/.test(program ?? '') || !from || !to || more || template) continue;
    const [source, target] = [posix.join(directory, from), posix.join(directory, to)];
    if (tree.kind(source) === 'file' && tree.kind(target) !== 'directory') copies.set(target, source);
  }
  const at = (path: string): string => copies.get(path) ?? path;
  return {
    list: (path) => tree.list(path),
    kind: (path) => tree.kind(at(path)),
    read: (path, limit) => tree.read(at(path), limit),
    readBytes: (path, limit) => tree.readBytes(at(path), limit),
  };
}

function servicesOf({ command, directory, prelude }: Typed, place: Place, means: Means): ComposeServices | undefined {
  const { tree } = means;
  const found = findPlaceholder(command.text) ? undefined : containerCalls(command.text, directory, tree);
  const [start, second] = found?.calls.filter(({ words }) => !ONLY_MANAGES.test(containerVerb(words) ?? '')) ?? [];
  if (!found || !start || second) return undefined;
  const env = { ...means.env, ...Object.fromEntries([prelude, ...found.sources].flatMap(assignmentsIn)) };
  return readStartCall({ tree, env }, start, place);
}

/** The calls of Docker that a command leads to, through scripts and make targets. Undefined where it does more. */
function containerCalls(
  source: string,
  directory: string,
  tree: Tree,
): { calls: Call[]; sources: string[] } | undefined {
  const reader = new CallReader(tree);
  const [calls, sources]: [Call[], string[]] = [[], []];
  let budget = MOST_EFFECTS;
  const follow = (effect: CommandEffect): boolean => {
    if (budget-- <= 0) return false;
    if (effect.kind === 'shell') {
      sources.push(effect.source);
      return listCalls(effect.source, effect.directory, effect.args).every(follow);
    }
    if (effect.kind === 'script') {
      return reader.scriptsOf(effect).every(({ name, command, directory: folder }) => {
        const args = name === effect.name ? effect.args.map(quote) : [];
        return follow({ kind: 'shell', source: [command, ...args].join(' '), directory: folder });
      });
    }
    if (effect.kind !== 'call') return false;
    if (containerVerb(effect.words) !== undefined) return calls.push(effect) > 0;
    const made = recipesOf(effect, tree);
    const inner =
      made?.recipes.map(({ text }): CommandEffect => ({ kind: 'shell', source: text, directory: made.directory })) ??
      reader.effectsOf(effect);
    return inner.length > 0 ? inner.every(follow) : IDLE.test(effect.words[0] ?? '');
  };
  return follow({ kind: 'shell', source, directory }) ? { calls, sources } : undefined;
}

/** The variables that lines start by setting. A value that only the shell can compute is left out. */
function assignmentsIn(source: string): string[][] {
  const words = [...source.matchAll(ASSIGNMENTS)].flatMap(([, text = '']) => splitWords(text));
  return words.filter((word) => !/[$`]/.test(word)).map((word) => word.split(/=(.*)/s, 2));
}
