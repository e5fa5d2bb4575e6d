import { posix } from 'node:path';
import { findTemplates, targetOf } from '../../envfile/templates.ts';
import type { Tree } from '../../files/tree.ts';
import type { Action } from '../../scenario/scenario.ts';
import { call } from '../../shell/effect.ts';
import { recipesOf } from '../../ecosystems/recipes.ts';
import { classifyCommand } from '../classify.ts';
import { type Command, wording } from './command.ts';
import { anyOf, anyWord, type Matcher } from './rules.ts';
import { taskOf } from './tasks.ts';

export interface Classification {
  action: Action;
  /** For a launch: it may be no server, so ending well is a pass too. */
  mayEnd?: boolean;
  /** For a launch: it rebuilds or retests, and so is never ready. */
  onlyWatches?: boolean;
  /** For a test: it starts the server that it tests. */
  serves?: boolean;
  /** For env-save: the template, where env-save would make the same file from it. */
  template?: string;
}

export const END_TO_END =
  /^(?!(?:dev|start|serve)\b)(?:make )?[\w:-]*\b(?:e2e|cypress|playwright)\b(?![:-](?:dev|start|serve))/;
const BUILT_PROGRAM = /^(?:\.\/(?!configure$|\w+w$)|(?:\.\/)?(?:build|target|out|bin|dist)\/(?:[\w-]+\/)*)[\w-]+$/;
const ENV_COPY = /^(?:cp|mv)(?: -[nivf])? ([\w./-]+) ((?:[\w./-]*\/)?\.(?:env[\w.-]*|dev\.vars))$/;
const TARGET =
  '(?:(?:make|just|task|rake|mage|mise run|poe|invoke|inv)(?: -\\S+)* |(?:(?:ba)?sh )?[\\w./-]*/(?:\\w+\\.sh )?)?';
const named = (words: string): RegExp => new RegExp(`^${TARGET}(?:${words})(?![a-z])`);

const MAY_SERVE = anyOf(
  'launch',
  new RegExp(
    [
      `^${anyWord('interpreters')} (?:[\\w./-]*/)?(?:app|main|server|index|run|wsgi|bot)\\.\\w+$`,
      '^(?:flutter|swift) run\\b| (?:run|serve|start)\\b.* --(?:reload|port)\\b',
      `^${TARGET}(?:run|dev|serve|server|start|preview|storybook)(?:\\.sh)?(?: |$)`,
    ].join('|'),
  ),
);

const SAYS_TEST =
  /^\W*(?:(?:then|now|to|you can),? ){0,3}(?:run|execute) (?:(?:the|all|unit|full) ){0,3}(?:tests|specs|test suite)(?: with| using|,? run|,? use)?\W*$/i;
const SAYS_START =
  /^\W*(?:(?:then|now|next|finally|and|to|you can),? ){0,3}(?:start|run|launch) (?:the|a|your) (?:\w+ ){0,2}(?:server|app|application)(?: (?:with|using|by|locally|yourself)\b|[:,.]|$)/i;

/** By what a manager is asked to do, or else by the whole command. The first that matches decides. */
const ACTIONS: [Action, Matcher][] = [
  ['install', anyOf('install', /^(?:playwright|pre-commit|appraisal) install\b/)],
  ['install', /^\w+ pub get/],
  [
    'install',
    named('(?:[\\w:-]+[:-])?install|(?:(?:dev|local|env)[:_-])?(?:setup|bootstrap|deps|init)(?![:_-](?:db|data))'),
  ],
  ['test', named(anyWord('testRunners', '(?:run[_-])?tests? check$ e2e coverage'))],
  ['test', /^(?:swift|playwright|flutter) (?:--)?test\b/],
  ['test', anyOf('test', new RegExp(`^(?:appraisal|coverage run -m|xvfb-run) ${anyWord('testRunners')}\\b`))],
  ['build', named(anyWord('compilers', 'build compile meson gcc g\\+\\+ cc clang'))],
  ['build', anyOf('build', /^(?!mkdir|rm)\w+(?: \+\S+)? build\b/)],
];

/** The action that a command does. */
export function classify(command: Command, directory: string, tree: Tree, followsBuild = false): Classification {
  const [, source, target] = ENV_COPY.exec(command.text) ?? [];
  if (source !== undefined && target !== undefined) {
    const template = posix.join(directory, source);
    const isKnown =
      findTemplates(tree, posix.dirname(template)).includes(template) &&
      targetOf(template) === posix.join(directory, target);
    return { action: 'env-save', template: isKnown && command.words[0] === 'cp' ? template : undefined };
  }
  const summary = classifyCommand(command.text, directory, tree);
  const recipes = recipesOf(call(command.words, directory), tree);
  const made = recipes && classifyCommand(recipes.recipes.map(({ text }) => text).join('\n'), recipes.directory, tree);
  const launch = summary.launch ?? made?.launch;
  if (launch && END_TO_END.test(taskOf(command).key)) return { action: 'test', serves: true };
  if (launch) {
    const runsSeveral = launch.some((link) => anyOf('runsSeveral').test(link));
    return { action: 'launch', onlyWatches: anyOf('rebuilds').test(launch.at(-1) ?? '') && !runsSeveral };
  }
  // The shell's own, not a script of that name.
  if (command.words[0] === 'test') return { action: summary.install ? 'install' : 'script' };
  const key = taskOf(command).key;
  if (command.inBackground || MAY_SERVE.test(key)) return { action: 'launch', mayEnd: true };
  // Only an install has network.
  if (summary.install || anyOf('downloadsTool').test(wording(command))) return { action: 'install' };
  const [program = ''] = command.words;
  const isBuilt =
    followsBuild &&
    BUILT_PROGRAM.test(program) &&
    !tree.kind(posix.join(directory, program)) &&
    !/ --?(?:v|version)$/.test(key);
  const action = isBuilt ? undefined : ACTIONS.find(([, pattern]) => pattern.test(key))?.[0];
  const makesInstall = made?.install ?? recipes?.recipes.some(({ text }) => anyOf('installsInRecipe').test(text));
  if (isBuilt && /tests?\b/i.test(posix.basename(program))) return { action: 'test' };
  if (makesInstall && action !== 'test') return { action: 'install' };
  if (action) return { action };
  // A program that the build has made may well be a server.
  if (isBuilt) return { action: 'launch', mayEnd: true };
  if (
    SAYS_TEST.test(command.label || command.snippet.lead) &&
    isLast(command) &&
    !/^(?:cp|mkdir|export|chmod)\b/.test(key)
  )
    return { action: 'test' };
  return isSaidToStart(command) ? { action: 'launch', mayEnd: true } : { action: 'script' };
}

/** As a script, a server that only its sentence gives away would run until the time is up. */
function isSaidToStart(command: Command): boolean {
  return SAYS_START.test(command.label || command.snippet.lead) && isLast(command);
}

function isLast({ text, snippet }: Command): boolean {
  return snippet.text.trimEnd().endsWith(text);
}
