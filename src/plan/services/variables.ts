import { posix } from 'node:path';
import { lastByKey, parseEnv } from '../../envfile/parse.ts';
import { MAX_BYTES } from '../../envfile/save.ts';
import { findTemplates, TARGETS, targetOf } from '../../envfile/templates.ts';
import type { Place } from '../../errors/errors.ts';
import { checkCount } from '../../files/limits.ts';
import { memoize } from '../../files/remember.ts';
import { lineAt } from '../../files/shape.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario, StepSettings } from '../../scenario/scenario.ts';

export interface Variable {
  value: string;
  /** Finding a line takes time, and few are asked for. */
  locate(): Place | undefined;
}

export type Variables = Map<string, Variable>;

export const MAX_VARIABLES = 1000;

const REFERENCE = /\$\{(\w+)(?::?-([^${}]*))?\}|\$(\w+)/g;
const REFERENCE_DEPTH = 3;
// An address is far shorter, and references must not multiply a long value.
const LONGEST_VALUE = 1000;
// The patterns that read a name take quadratic time.
const LONGEST_NAME = 200;

/** The env files that a newcomer has in `folder`. As in env-save, a file that is there wins over its template. */
export function findEnvFiles(tree: Tree, folder: string): string[] {
  const templates = findTemplates(tree, folder);
  return TARGETS.map((name) => posix.join(folder, name)).flatMap((file) =>
    tree.kind(file) === 'file' ? file : templates.filter((template) => targetOf(template) === file),
  );
}

export function readEnvFile(tree: Tree, file: string): Variables {
  const text = tree.read(file, MAX_BYTES) ?? '';
  const assignments = lastByKey(parseEnv(text));
  checkCount(file, assignments.size, MAX_VARIABLES, 'variables');
  const lineOf = memoize((offset: number) => lineAt(text, offset));
  return new Map(
    [...assignments].map(([key, { value, start }]) => [key, { value, locate: () => ({ file, line: lineOf(start) }) }]),
  );
}

/** What a program sees, where later files win over earlier ones, and the scenario and its step over all. */
export function combine(files: Variables[], scenario: Scenario, step: StepSettings = {}): Variables {
  const given = Object.entries({ ...scenario.env, ...step.env }).map(([key, value]): [string, Variable] => [
    key,
    { value, locate: () => scenario.place },
  ]);
  const all = new Map([...files.flatMap((file) => [...file]), ...given]);
  // Their values are known only in a run, and a secret must not get into a plan.
  for (const key of Object.keys({ ...scenario.secretEnv, ...scenario.envReferences, ...step.envReferences }))
    all.delete(key);

  const literal = new Set(given.map(([key]) => key));
  for (let depth = 0; depth < REFERENCE_DEPTH; depth++) {
    for (const [key, variable] of all) {
      const isExpanded = !literal.has(key) && variable.value.length <= LONGEST_VALUE;
      const value = isExpanded ? expand(key, variable.value, all) : variable.value;
      if (value.length > LONGEST_VALUE || key.length > LONGEST_NAME) all.delete(key);
      else all.set(key, { ...variable, value });
    }
  }
  return all;
}

/** A reference to nothing stays as it is: `pa$word` is a password. */
function expand(key: string, text: string, all: Variables): string {
  return text.replace(REFERENCE, (whole, braced?: string, fallback?: string, bare?: string) => {
    const name = braced ?? bare ?? '';
    const value = name === key ? undefined : all.get(name)?.value.slice(0, LONGEST_VALUE + 1);
    return value || (fallback ?? value ?? whole);
  });
}
