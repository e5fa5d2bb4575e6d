import type { Tree } from '../files/tree.ts';
import type { Gap } from '../report/gaps.ts';
import type { Call } from '../shell/effect.ts';
import { ECOSYSTEMS } from './all.ts';
import type { RecipeReader } from './command-rules.ts';

/** For a call of a tool such as Make: the recipes of its goals and their prerequisites. */
export function recipesOf(call: Call, tree: Tree): ReturnType<RecipeReader> {
  return openRecipes(tree, () => undefined)(call);
}

/** As `recipesOf`, for many calls. */
export function openRecipes(tree: Tree, onGap: (gap: Gap) => void): RecipeReader {
  const readers = ECOSYSTEMS.flatMap(({ commands }) => commands.openRecipes?.(tree, onGap) ?? []);
  return (call) => readers.map((read) => read(call)).find(Boolean);
}
