import { CallReader, isProvided } from '../ecosystems/call-reader.ts';
import { sizeText } from '../files/limits.ts';
import type { Tree } from '../files/tree.ts';
import { extraWeight, listCalls } from '../shell/calls.ts';
import type { CommandEffect, ScriptCall } from '../shell/effect.ts';
import { asksForHelp } from '../shell/options.ts';
import { quote } from '../text/shell-quote.ts';

/** What a command does beyond its label. A list is the chain of commands that leads there. */
export interface CommandSummary {
  install?: string[];
  launch?: string[];
  usesManager: boolean;
  /** The limit past which the command was not followed. It continues a sentence about the command. */
  cut?: string;
}

export const MAX_DEPTH = 150;
const MAX_NESTING = 2;
export const MAX_CHARACTERS = 3_000_000;
const LAUNCH_SCRIPT = /^(dev|develop|start|serve)(?::(.+))?$/;
const BOUNDED_WORD =
  /build|prep|setup|init|install|gen|migrat|seed|reset|clean|lint|check|test|types|stub|stop|down|copy|sync|db|env|ci\b/;

/** With `onlySure`, a call that merely may download counts as no install. */
export function classifyCommand(command: string, directory: string, tree: Tree, onlySure = false): CommandSummary {
  const reader = new CallReader(tree);
  const known = new Map<string, CommandSummary>();
  const running = new Map<string, number>();
  let budget = MAX_CHARACTERS;
  let cut: string | undefined;
  const stop = (limit: string): CommandSummary => {
    cut ??= limit;
    return { usesManager: false };
  };

  const follow = (effect: CommandEffect, depth: number): CommandSummary => {
    if (effect.kind === 'install' && effect.isUnsure && onlySure) return { usesManager: false };
    if (effect.kind === 'install' || effect.kind === 'launch') return { [effect.kind]: [], usesManager: false };
    if (budget <= 0) return stop(`leads to more than ${sizeText(MAX_CHARACTERS)} of commands`);
    const key = JSON.stringify(effect);
    const summary = known.get(key) ?? { usesManager: false };
    // A repeat costs less, but not nothing: scripts that all call each other make very many.
    budget -= known.has(key) ? 10 : key.length;
    if (known.has(key)) return summary;
    if (depth > MAX_DEPTH) return stop(`leads through more than ${MAX_DEPTH} calls`);
    // Entered before it is filled, so that a cycle ends here.
    known.set(key, summary);
    const followAll = (effects: CommandEffect[]): CommandSummary =>
      merge(effects.map((next) => follow(next, depth + 1)));

    if (effect.kind === 'race') {
      const runners = effect.runners.map(followAll);
      return Object.assign(summary, merge(runners), runners.every(({ launch }) => launch) ? {} : { launch: undefined });
    }
    if (effect.kind === 'shell') {
      budget -= extraWeight(effect.source);
      return Object.assign(summary, followAll(listCalls(effect.source, effect.directory, effect.args, stop)));
    }
    if (effect.kind === 'script') {
      // A script that calls itself with ever more arguments has nothing new to show.
      const id = `${effect.directory}\0${effect.name}`;
      const nesting = running.get(id) ?? 0;
      if (nesting >= MAX_NESTING) return summary;
      running.set(id, nesting + 1);
      Object.assign(summary, followAll(runScript(effect, reader)));
      running.set(id, nesting);
      return summary;
    }

    const inner = followAll(reader.effectsOf(effect));
    const link = effect.words.join(' ');
    return Object.assign(summary, {
      install: inner.install && [link, ...inner.install],
      launch: inner.launch && [link, ...inner.launch],
      usesManager: inner.usesManager || isProvided(effect),
    });
  };
  const summary = follow({ kind: 'shell', source: command, directory }, 0);
  return cut === undefined ? summary : { ...summary, cut };
}

function merge(all: CommandSummary[]): CommandSummary {
  return {
    install: all.find(({ install }) => install)?.install,
    launch: all.find(({ launch }) => launch)?.launch,
    usesManager: all.some(({ usesManager }) => usesManager),
  };
}

function runScript(call: ScriptCall, reader: CallReader): CommandEffect[] {
  const effects = reader.scriptsOf(call).map(({ name, command, directory }): CommandEffect => {
    const args = name === call.name ? call.args.map(quote) : [];
    return { kind: 'shell', source: [command, ...args].join(' '), directory };
  });
  return isLaunchScript(call.name) && !asksForHelp(call.args) ? [...effects, { kind: 'launch' }] : effects;
}

/** Whether a script launches by convention, whatever it holds: `dev` and `start:api`, but not `dev:prepare`. */
function isLaunchScript(name: string): boolean {
  const match = LAUNCH_SCRIPT.exec(name);
  return match !== null && !BOUNDED_WORD.test(match[2] ?? '');
}
