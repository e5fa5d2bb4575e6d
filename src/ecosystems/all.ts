import type { Ecosystem } from './ecosystem.ts';
import * as list from './list.ts';

/** In the order in which they are tried. */
export const ECOSYSTEMS: Ecosystem[] = Object.values(list).sort((a, b) => a.rank - b.rank);

export const MANAGERS: string[] = ECOSYSTEMS.flatMap(({ managers }) => managers);

/** The name of the module that has the manager, such as `python`. */
export function ecosystemName(manager: string): string {
  return Object.entries(list).find(([, { managers }]) => managers.includes(manager))?.[0] ?? manager;
}

export function ecosystemOf(manager: string | undefined): Ecosystem | undefined {
  return ECOSYSTEMS.find(({ managers }) => managers.some((known) => known === manager));
}
