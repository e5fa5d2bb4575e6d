import { isDeepStrictEqual } from 'node:util';
import { mergeKeys, type ScenarioKeys } from '../evidence/fixes.ts';
import { entriesAt, isObject, valueAt } from '../files/values.ts';
import { splitList } from '../scenario/fields.ts';

/** A scenario as its file has it. */
export interface Written {
  own: unknown;
  defaults: unknown;
  /** Of the steps that it lists, in order. */
  stepIds: string[];
}

/** Lists of paths, in which a comma separates nothing. */
const PATH_LISTS = /^(?:filesystem|home)\./;
/** Each of these replaces the one of its name in `defaults`, where other maps merge. */
const WHOLE_MAPS = /^(?:(?:steps\.)?env|services)\.[^.]+$/;
/** Words that stand for a list of everything, or of nothing. */
const EVERYTHING = ['projects all', 'install.scripts allow'];
const NOTHING = ['install.scripts deny'];

/** The scenario's own keys with a fix's. What it would lose of `defaults` is copied, and what it has stays as written. */
export function combine({ own, defaults, stepIds }: Written, keys: ScenarioKeys): unknown {
  const combineAt = (path: string, mine: unknown, inherited: unknown, added: unknown): unknown => {
    const present = mine ?? inherited;
    const unlessSame = (before: unknown, after: unknown): unknown => (isDeepStrictEqual(before, after) ? mine : after);
    if (Array.isArray(added) && path === 'steps' && present) {
      const steps = itemsOf(path, present);
      return unlessSame(
        steps,
        steps.map((step, index) => {
          const { id: _id, action: _action, ...rest } = added.find((one) => one.id === stepIds[index]) ?? {};
          const written = typeof step === 'string' ? { action: step } : step;
          const combined = combineAt(path, written, undefined, rest);
          return combined === written ? step : combined;
        }),
      );
    }
    if (Array.isArray(added)) {
      const word = `${path} ${[present].flat().join().trim().toLowerCase()}`;
      if (EVERYTHING.includes(word)) return mine;
      const items = NOTHING.includes(word) ? [] : itemsOf(path, present);
      return unlessSame(
        items,
        mergeKeys(
          items,
          added.filter((item) => !items.some((one) => isSameText(one, item))),
        ),
      );
    }
    if (!isObject(added)) {
      if (/^providers\.[^.]+$/.test(path) && isObject(present))
        return combineAt(path, mine, inherited, { mode: added });
      return isSameText(present, added) ? mine : added;
    }
    if (WHOLE_MAPS.test(path)) return unlessSame(present, mergeKeys(present, added));
    const changed = entriesAt(added)
      .map(
        ([key, one]) =>
          [key, combineAt(path ? `${path}.${key}` : key, at(mine, key), at(inherited, key), one)] as const,
      )
      .filter(([key, one]) => one !== at(mine, key));
    return changed.length === 0 ? mine : { ...(isObject(mine) && mine), ...Object.fromEntries(changed) };
  };
  return combineAt('', own, defaults, keys);
}

function at(map: unknown, key: string): unknown {
  return isObject(map) && Object.hasOwn(map, key) ? valueAt(map, key) : undefined;
}

function itemsOf(path: string, written: unknown): unknown[] {
  return typeof written === 'string' && !PATH_LISTS.test(path) ? splitList(written) : [written ?? []].flat();
}

function isSameText(a: unknown, b: unknown): boolean {
  const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  return textOf(a) === textOf(b);
}
