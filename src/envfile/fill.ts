import { lastByKey, parseEnv } from './parse.ts';
import { needsValue } from './placeholder.ts';
import { quoteValue } from './quote.ts';
import { generateSecret, isLocalSecret } from './secrets.ts';

export interface Filling {
  text: string;
  filled: string[];
  generated: string[];
  missing: string[];
}

/**
 * Puts the given values and new local secrets into a template, and leaves every other character as it is.
 * New secrets are added to `secrets`, by key, so that several files agree on them.
 */
export function fillTemplate(template: string, values: Record<string, string>, secrets: Map<string, string>): Filling {
  const assignments = parseEnv(template);
  const effective = lastByKey(assignments);
  const keys = [...effective.keys()];
  const given = new Map(Object.entries(values));
  const replacements = new Map<string, string>();
  const filling: Filling = { text: '', filled: [], generated: [], missing: [] };

  for (const [key, assignment] of effective) {
    const value = given.get(key);
    if (value === undefined && !needsValue(assignment.value)) continue;
    if (value === undefined && isLocalSecret(key, keys)) {
      const secret = secrets.get(key) ?? generateSecret(assignment);
      secrets.set(key, secret);
      replacements.set(key, secret);
      filling.generated.push(key);
      continue;
    }
    const quoted = value === undefined ? undefined : quoteValue(value);
    if (quoted !== undefined) replacements.set(key, quoted);
    filling[quoted === undefined ? 'missing' : 'filled'].push(key);
  }

  let at = 0;
  for (const { key, start, end } of assignments) {
    const replacement = replacements.get(key);
    if (replacement === undefined) continue;
    // A comment that touched the old value would become a part of the new one.
    filling.text += template.slice(at, start) + replacement + (template[end] === '#' ? ' ' : '');
    at = end;
  }
  return { ...filling, text: filling.text + template.slice(at) };
}

/** The keys that an existing file leaves without a value, its template's included. Steps get `values` anyway. */
export function findMissing(existing: string, template: string, values: Record<string, string>): string[] {
  const present = lastByKey(parseEnv(existing));
  const keys = new Set([...lastByKey(parseEnv(template)).keys(), ...present.keys()]);
  return [...keys].filter((key) => !Object.hasOwn(values, key) && needsValue(present.get(key)?.value ?? ''));
}
