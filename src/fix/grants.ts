import { findWidenings } from '../comparison/widening.ts';
import type { Scenario } from '../scenario/scenario.ts';

// Too few signs to make a command of.
const PLAIN = /^[\w.,:/@+=\n-]*$/;

/** What `after` gives steps that `before` does not, in sentences. */
export function findGrants(before: Scenario, after: Scenario): string[] {
  const known = textsOf(before);
  const risky = [...textsOf(after)].filter(([key, text]) => !PLAIN.test(text) && known.get(key) !== text);
  return [
    ...findWidenings(after, before, () => undefined).map(({ message }) => message),
    ...(before.machine === 'clean' && after.machine !== 'clean' ? ["Steps get the runner's programs"] : []),
    ...(before.toolchains === 'runner' && after.toolchains !== 'runner' ? ['Toolchains are fetched and run'] : []),
    ...risky.map(([key]) => `${key} is more than a plain word, and a program could take it for a command`),
  ];
}

/** The variables and input that steps get, by key. */
function textsOf({ env, steps = [] }: Scenario): Map<string, string> {
  const named = (prefix: string, values: Record<string, string> = {}): [string, string][] =>
    Object.entries(values).map(([name, text]) => [`${prefix}${name}`, text]);
  return new Map([
    ...named('env.', env),
    ...steps.flatMap(({ id, env: own, stdin = '' }) => [
      ...named(`steps.${id}.env.`, own),
      ...named(`steps.${id}.`, { stdin }),
    ]),
  ]);
}
