import type { Command, SyntaxNode } from 'unbash';
import { readShell } from './parse.ts';

export const MAX_JUDGED_COMMANDS = 200;
// The whole script is gone through once for each command.
const MAX_VISITS = 300_000;
const ALWAYS_SUCCEEDS = new Set(['', 'true', ':', 'echo', 'printf', 'cd', 'export', 'set', 'trap']);
const ASKS = new Set(['[', 'test', 'wait']);

/** One way in which a script can stand after some of its commands. */
interface State {
  failed: boolean;
  /** The command under study has run, and failed. */
  isHit: boolean;
  hasExited: boolean;
  errexit: boolean;
  pipefail: boolean;
}

/**
 * The commands of a shell script, each with whether its failure can fail the script. Each is made to fail in turn,
 * with every later command succeeding. Undefined for a script that is too large.
 */
export function failuresThatCount(source: string): Map<string, boolean> | undefined {
  return readShell(source, (script) => judge(script, /^#!.* -\w*e/.test(source)));
}

function judge(script: SyntaxNode, errexit: boolean): Map<string, boolean> | undefined {
  const start = { failed: false, isHit: false, hasExited: false, errexit, pipefail: false };
  const survey = new Simulation(undefined);
  survey.run(script, [start], false);
  if (survey.commands.size > MAX_JUDGED_COMMANDS || survey.commands.size * survey.visits > MAX_VISITS) return undefined;
  const counts = (command: string): boolean =>
    new Simulation(command).run(script, [start], false).some(({ isHit, failed }) => isHit && failed);
  return new Map([...survey.commands].map((command) => [command, counts(command)]));
}

class Simulation {
  readonly commands = new Set<string>();
  visits = 0;
  readonly #failing: string | undefined;

  constructor(failing: string | undefined) {
    this.#failing = failing;
  }

  /** `isTested` is true where `set -e` does not apply: in a condition, and left of `&&` and `||`. */
  run(node: SyntaxNode, states: State[], isTested: boolean): State[] {
    this.visits++;
    const going = states.filter(({ hasExited }) => !hasExited);
    return distinct([...states.filter(({ hasExited }) => hasExited), ...this.#step(node, going, isTested)]);
  }

  #step(node: SyntaxNode, states: State[], isTested: boolean): State[] {
    const exitOnError = (after: State[]): State[] =>
      after.map((one) => (one.failed && one.errexit && !isTested ? { ...one, hasExited: true } : one));
    const subshell = (body: SyntaxNode): State[] =>
      this.run(body, states, isTested).map((one) => ({ ...one, hasExited: false }));
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        return node.commands.reduce((before, next) => this.run(next, before, isTested), states);
      case 'Statement':
        return node.background ? succeed(subshell(node.command)) : this.run(node.command, states, isTested);
      case 'Redirected':
        return this.run(node.command, states, isTested);
      case 'BraceGroup':
        return this.run(node.body, states, isTested);
      case 'Subshell':
        return exitOnError(subshell(node.body));
      case 'AndOr':
        return node.commands.reduce((before, next, index) => {
          const runs = ({ failed }: State): boolean => index === 0 || failed === (node.operators[index - 1] === '||');
          const after = this.run(next, before.filter(runs), isTested || index < node.operators.length);
          return distinct([...before.filter((one) => !runs(one)), ...after]);
        }, states);
      case 'Pipeline': {
        const ended = node.commands.reduce((before, next) => {
          const isKept = ({ failed, pipefail }: State): boolean => failed && pipefail;
          const rest = before.filter((one) => !isKept(one));
          const after = [...before.filter(isKept), ...this.run(next, rest, true)];
          return distinct(after.map((one) => ({ ...one, hasExited: false })));
        }, succeed(states));
        const isNegated = node.prefixes.some(({ type }) => type === 'Negation');
        return isNegated ? either(ended) : exitOnError(ended);
      }
      case 'If': {
        let rest = states;
        const taken = [node, ...node.elif].flatMap(({ clause, then }) => {
          const asked = this.run(clause, rest, true);
          rest = asked.filter(({ failed }) => failed);
          const met = asked.filter(({ failed }) => !failed);
          return this.run(then, met, isTested);
        });
        return [...taken, ...(node.else ? this.run(node.else, rest, isTested) : succeed(rest))];
      }
      case 'Case':
        return [...succeed(states), ...node.items.flatMap(({ body }) => this.run(body, states, isTested))];
      case 'For':
      case 'While':
        return this.run(node.body, states, isTested);
      case 'Command':
        return exitOnError(this.#command(node, states));
      case 'Function':
        return succeed(states);
      default:
        return exitOnError(either(states));
    }
  }

  #command({ name, args }: Command, states: State[]): State[] {
    const words = [name ?? [], args].flat().map(({ text }) => text);
    const [program = '', code] = words;
    const text = words.join(' ');
    if (program === 'exit') {
      const ended = code === undefined || code === '$?' ? states : code === '0' ? succeed(states) : fail(states);
      return ended.map((one) => ({ ...one, hasExited: true }));
    }
    if (program === 'set') {
      const errexit = / ([-+])(?:[a-z]*e|o errexit)/.exec(text)?.[1];
      const pipefail = / ([-+])[a-z]*o pipefail/.exec(text)?.[1];
      return succeed(states).map((one) => ({
        ...one,
        errexit: errexit ? errexit === '-' : one.errexit,
        pipefail: pipefail ? pipefail === '-' : one.pipefail,
      }));
    }
    if (ALWAYS_SUCCEEDS.has(program)) return succeed(states);
    if (program === 'false') return fail(states);
    if (ASKS.has(program)) return either(states);
    this.commands.add(text);
    if (text === this.#failing) return fail(states).map((one) => ({ ...one, isHit: true }));
    // An earlier command may have to fail for the one under study to be reached.
    return [...succeed(states), ...fail(states.filter(({ isHit }) => !isHit))];
  }
}

function distinct(states: State[]): State[] {
  return [...new Map(states.map((state) => [JSON.stringify(state), state])).values()];
}

function succeed(states: State[]): State[] {
  return states.map((state) => ({ ...state, failed: false }));
}

function fail(states: State[]): State[] {
  return states.map((state) => ({ ...state, failed: true }));
}

function either(states: State[]): State[] {
  return [...succeed(states), ...fail(states)];
}
