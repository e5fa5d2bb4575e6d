import type { ScriptPolicy } from '../ecosystems/script-policy-rules.ts';
import type { Tree } from '../files/tree.ts';
import { type Action, ACTIONS, type Scenario } from '../scenario/scenario.ts';
import { classifyCommand, type CommandSummary } from './classify.ts';
import { applyScriptPolicy } from './script-policy.ts';
import type { Blocked, PlannedStep } from './types.ts';

export interface Judgement {
  blocked?: Blocked;
  /** It may run the install scripts of dependencies. */
  installs: boolean;
  usesManager: boolean;
  /** The limit past which its command was not followed. */
  cut?: string;
  /** For a step that installs. */
  scriptPolicy?: ScriptPolicy;
}

const MAX_LINK_LENGTH = 80;

/** Why the steps after a blocked one do not run. */
export function followsBlocked({ id }: PlannedStep, help?: string): Blocked {
  return { code: 'follows-blocked', reason: `it follows the blocked step "${id}"`, help };
}

/** Judges a step by its label and by what its command does in the tree as it is now. */
export function judgeStep(step: PlannedStep, scenario: Scenario, tree: Tree): Judgement {
  const { action } = step;
  if (action === 'rollback') return { installs: false, usesManager: false };
  const command = action === 'sql' || action === 'service' ? null : step.command;
  const summary =
    command === null ? { usesManager: false } : classifyCommand(command, step.directory, tree, step.isWritten);
  // `--ignore-scripts` is no proof: yarnPath, plugins, a pnpmfile and git dependencies run regardless.
  const judgement = {
    installs: step.action === 'install' || summary.install !== undefined,
    usesManager: summary.usesManager,
    ...(summary.cut !== undefined && { cut: summary.cut }),
  };
  const blocked = findUndetected(step) ?? findDisallowed(action, summary, scenario);
  if (blocked) return { ...judgement, blocked };
  if (!judgement.installs) return judgement;
  const scriptPolicy = applyScriptPolicy(step, scenario, tree);
  return 'blocked' in scriptPolicy ? { ...judgement, ...scriptPolicy } : { ...judgement, scriptPolicy };
}

function findUndetected({ action, command, directory }: PlannedStep): Blocked | undefined {
  if (command !== null || action === 'env-save' || action === 'service') return undefined;
  return {
    code: 'no-command',
    reason: `no ${action} command was detected in ${directory === '.' ? "the repository's root" : directory}`,
    help: `Give the step its command: { action: ${action}, run: YOUR_COMMAND }`,
  };
}

export function findDisallowed(
  label: Action,
  summary: Pick<CommandSummary, 'install' | 'launch'>,
  scenario: Scenario,
): Blocked | undefined {
  const needs = new Map<Action, string>([[label, `"${label}" is not allowed`]]);
  const alsoNeeds = (action: Action, effect: string, trail: string[] | undefined): void => {
    if (!trail || needs.has(action)) return;
    needs.set(action, `it ${effect} (${trail.map(shorten).join(' → ')}), and "${action}" is not allowed`);
  };
  alsoNeeds('install', 'installs dependencies', summary.install);
  alsoNeeds('launch', 'launches a long-running process', summary.launch);

  const missing = [...needs.keys()].filter((action) => !scenario.allow.includes(action));
  if (missing.length === 0) return undefined;
  const reason = missing.map((action) => needs.get(action)).join('; ');
  return { code: 'not-allowed', reason, help: explainHowToAllow(missing, scenario) };
}

/** The scenario's `allow` with the missing actions, and the caller's where that withholds one of them. */
export function allowListsWith(
  missing: Action[],
  { allow, withheld }: Scenario,
): { own: Action[]; callers?: Action[] } {
  const own = ACTIONS.filter((action) => allow.includes(action) || missing.includes(action));
  if (!missing.some((action) => withheld.includes(action))) return { own };
  return { own, callers: ACTIONS.filter((action) => !withheld.includes(action) || missing.includes(action)) };
}

export function explainHowToAllow(missing: Action[], scenario: Scenario): string {
  const { place, name } = scenario;
  const { own, callers } = allowListsWith(missing, scenario);
  const flag = (list: Action[]): string =>
    `the caller's \`--allow\` flag or \`allow\` input must name ${missing.join(' and ')}: --allow ${list.join(',')}`;
  if (place === undefined) return `To allow it, ${flag(own)}`;

  const edit = `in ${place.file}, under scenarios.${name}:   allow: [${own.join(', ')}]`;
  if (callers === undefined) return `To allow it, set ${edit}`;
  return `To allow it, ${flag(callers)}\nIf the scenario has a list of its own, also set ${edit}`;
}

function shorten(command: string): string {
  const line = command.replaceAll(/\s+/g, ' ');
  return line.length > MAX_LINK_LENGTH ? `${line.slice(0, MAX_LINK_LENGTH - 1)}…` : line;
}
