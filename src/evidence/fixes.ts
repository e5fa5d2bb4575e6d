// A stored fix may come from a pull request's artifact, so only the keys that fixes are made of are taken from it.
import { isDeepStrictEqual } from 'node:util';
import { entriesAt, isObject } from '../files/values.ts';
import type { Fix } from './record.ts';

/** Keys of a scenario, as its file has them. */
export type ScenarioKeys = Record<string, unknown>;

/** `*` stands for any one key, and a list's items have the list's path. None of these holds a command or a secret. */
const FIXABLE = [
  'allow clone directory projects toolchains machine ci history tools.*',
  'env.* env.*.service env.*.part',
  'services services.compose services.* services.*.type services.*.version services.*.port',
  'services.*.user services.*.password services.*.database',
  'install.manager install.scripts install.max-risk install.approve',
  'network.hosts.* network.ignore network.services',
  'providers.* providers.*.mode',
  'filesystem.allow-read filesystem.allow-write home.directories',
  'watchdog.silence watchdog.wall-clock watchdog.max-processes watchdog.max-disk watchdog.max-memory',
  'steps.id steps.action steps.directory steps.hosts steps.timeout steps.stdin steps.ready',
  'steps.env.* steps.env.*.service steps.env.*.part',
].flatMap((line) => line.split(' ').map((path) => path.split('.')));

/** The first key of the fix that no fix may set. */
export function foreignKey({ scenario = {} }: Fix): string | undefined {
  return findForeign(scenario, [])?.join('.');
}

function findForeign(value: unknown, path: string[]): string[] | undefined {
  const isLeaf = typeof value !== 'object' || value === null;
  const fits = (keys: string[]): boolean =>
    (!isLeaf || keys.length === path.length) && path.every((key, index) => [key, '*'].includes(keys[index] ?? ''));
  if (value === null || path.includes('__proto__') || !FIXABLE.some(fits)) return path;
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? path : findForeign(item, path))).find(Boolean);
  return entriesAt(value)
    .map(([key, inner]) => findForeign(inner, [...path, key]))
    .find(Boolean);
}

/** The keys of all the fixes as one. A fix with a foreign key gives none. */
export function mergeFixes(fixes: readonly Fix[]): ScenarioKeys {
  const usable = fixes.filter((fix) => foreignKey(fix) === undefined);
  return usable.reduce<ScenarioKeys>((merged, { scenario = {} }) => mergeKeys(merged, scenario) as ScenarioKeys, {});
}

/** Maps merge, lists gain what they lack, steps are matched by `id`, and anything else is replaced. */
export function mergeKeys(base: unknown, added: unknown): unknown {
  if (isObject(base) && isObject(added)) {
    const known = new Map(entriesAt(base));
    return {
      ...base,
      ...Object.fromEntries(entriesAt(added).map(([key, one]) => [key, mergeKeys(known.get(key), one)])),
    };
  }
  if (!Array.isArray(base) || !Array.isArray(added)) return added;
  const merged: unknown[] = [...base];
  for (const item of added) {
    const index = merged.findIndex((one) => isSameItem(one, item));
    if (index < 0) merged.push(item);
    else merged[index] = mergeKeys(merged[index], item);
  }
  return merged;
}

function isSameItem(a: unknown, b: unknown): boolean {
  return isObject(a) && isObject(b) && a.id !== undefined ? a.id === b.id : isDeepStrictEqual(a, b);
}
