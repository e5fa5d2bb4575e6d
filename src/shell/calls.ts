import { posix } from 'node:path';
import { type Case, type Command, forEachChild, type SyntaxNode } from 'unbash';
import { matchesGlob } from '../files/glob.ts';
import { countText, MAX_NESTING, TOO_DEEP } from '../files/limits.ts';
import { type Call, moveTo } from './effect.ts';
import { excessAt, MAX_SUBSTITUTIONS, readShell, SUBSTITUTION } from './parse.ts';

interface Scope {
  directory: string;
  args: string[] | undefined;
  variables: Map<string, string>;
  isFixture: boolean;
}

export const MAX_NODES = 50_000;
export const SUBSTITUTION_WEIGHT = 2000;
// Arguments can double with each call.
const MAX_WORDS = 500;
const MAX_VALUE_LENGTH = 16_000;
const TOO_LONG = `has more than ${countText(MAX_NODES)} pieces of shell syntax`;
const OWN_FOLDER = /\$\(dirname (?:-- )?"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?\)/g;

/** The programs that a shell source may start, each with the folder it would run in. `onCut` hears of a limit that left some out. */
export function listCalls(source: string, directory: string, args?: string[], onCut?: (limit: string) => void): Call[] {
  const calls: Call[] = [];
  const functions = new Map<string, SyntaxNode>();
  let budget = MAX_NODES;
  let depth = 0;

  const visit = (node: SyntaxNode, scope: Scope): void => {
    if (budget-- <= 0) return onCut?.(TOO_LONG);
    if (depth >= MAX_NESTING) return onCut?.(TOO_DEEP);
    depth++;
    enter(node, scope);
    depth--;
  };

  const enter = (node: SyntaxNode, scope: Scope): void => {
    switch (node.type) {
      case 'Function':
        functions.set(node.name.value, node.body);
        return;
      case 'Case':
        for (const item of reachableItems(node, scope)) visit(item.body, scope);
        return;
      case 'Script':
      case 'CompoundList':
        for (const statement of node.commands) {
          const isFixture = statement !== node.commands.at(-1);
          visit(statement, statement.background ? { ...scope, isFixture } : scope);
        }
        return;
      default: {
        const inner = node.type === 'Subshell' || node.type === 'CommandExpansion' ? { ...scope } : scope;
        forEachChild(node, (child) => visit(child, inner));
        if (node.type === 'Command') run(node, scope);
      }
    }
  };

  const run = (command: Command, scope: Scope): void => {
    const words = expandWords(command, scope)
      .slice(0, MAX_WORDS)
      .map((word) => word.slice(0, MAX_VALUE_LENGTH));
    // Variables let a short command stand for a long one.
    budget -= Math.floor(words.reduce((length, word) => length + word.length, 0) / 100);
    const [name, ...rest] = words;
    if (name === undefined) return;
    const body = functions.get(name);
    if (body) {
      // Hidden while it runs, so that recursion ends.
      functions.delete(name);
      visit(body, { ...scope, args: [scope.args?.[0] ?? name, ...rest] });
      functions.set(name, body);
    } else if (name === 'cd' || name === 'pushd') {
      scope.variables.set('OLDPWD', `/${scope.directory}`);
      scope.directory = moveTo(scope.directory, rest.at(-1));
    } else if (name === 'popd') {
      scope.directory = moveTo(scope.directory, scope.variables.get('OLDPWD'));
    } else if (name === 'shift') {
      scope.args = scope.args?.toSpliced(1, Number(rest[0] ?? 1));
    } else {
      calls.push({ kind: 'call', words, directory: scope.directory, isFixture: scope.isFixture });
    }
  };

  const end = excessAt(source);
  if (end !== undefined) onCut?.(`has more than ${countText(MAX_SUBSTITUTIONS)} substitutions and here-documents`);
  const text = source.slice(0, end).replaceAll('\r\n', '\n');
  const located = args?.[0] === undefined ? text : text.replaceAll(OWN_FOLDER, () => posix.dirname(args[0] ?? ''));
  readShell(located, (script) => visit(script, { directory, args, variables: new Map(), isFixture: false }), onCut);
  return calls;
}

/** What parsing a source costs beyond its length, in characters. */
export function extraWeight(source: string): number {
  return SUBSTITUTION_WEIGHT * Math.min(source.match(SUBSTITUTION)?.length ?? 0, MAX_SUBSTITUTIONS);
}

function expandWords(command: Command, scope: Scope): string[] {
  if (command.name === undefined) {
    for (const item of command.prefix) {
      if (item.type !== 'Assignment' || item.value.type !== 'Word') continue;
      scope.variables.set(item.name, expand(item.value.value, scope).slice(0, MAX_VALUE_LENGTH));
    }
    return [];
  }
  return [command.name, ...command.args.slice(0, MAX_WORDS)].flatMap((word) => {
    if (word.type !== 'Word') return [word.text];
    if (scope.args && /^\$\{?[@*]\}?$/.test(word.value)) return scope.args.slice(1);
    const value = word.text.startsWith("'") ? word.value : expand(word.value, scope);
    return /^\$[\w{]/.test(word.text) ? value.split(/\s+/, MAX_WORDS).filter(Boolean) : [value];
  });
}

/** Fills in the variables that the source itself gives a value; others stay as written. */
function expand(text: string, { args, variables }: Scope): string {
  let room = MAX_VALUE_LENGTH;
  const fill = (written: string, bare?: string, braced?: string, fallback?: string): string => {
    const name = bare ?? braced ?? '';
    const isArgument = args && /^\d+$/.test(name);
    const value = isArgument ? (args[Number(name)] ?? fallback ?? '') : (variables.get(name) ?? fallback ?? written);
    const kept = value.slice(0, room);
    room -= kept.length;
    return kept;
  };
  return text.slice(0, MAX_VALUE_LENGTH).replaceAll(/\$(?:(\w+)|\{(\w+)(?::?-([^}]{0,1000}))?\})/g, fill);
}

// A script with subcommands does only what it was asked for.
function reachableItems({ word, items }: Case, scope: Scope): Case['items'] {
  const subject = expand(word.value, scope);
  if (/[$`]/.test(subject)) return items;
  const chosen = items.find(({ pattern }) => pattern.some(({ value }) => value === '*' || matchesGlob(subject, value)));
  return chosen ? [chosen] : [];
}
