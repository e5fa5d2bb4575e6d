import { distance } from 'fastest-levenshtein';

/** The candidate that `word` most likely misspells, if any is near enough. */
export function suggest(word: string, candidates: readonly string[]): string | undefined {
  const typed = fold(word);
  const near = candidates
    .map((candidate) => ({ candidate, edits: countEdits(typed, fold(candidate)) }))
    .filter(({ edits }) => edits <= Math.max(1, Math.floor(typed.length / 3)))
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
  if (near !== undefined || typed.length < 3) return near;
  return candidates.find((candidate) => fold(candidate).startsWith(typed) || typed.startsWith(fold(candidate)));
}

/** A sentence with the likely word, or else with the choices. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const likely = suggest(word, candidates);
  return likely === undefined ? `Use one of: ${candidates.join(', ')}.` : `Did you mean "${likely}"?`;
}

function fold(word: string): string {
  return word.toLowerCase().replaceAll(/[-_ ]/g, '');
}

// Two swapped letters are one slip of the hand, but two edits.
function countEdits(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && a.split('').sort().join('') === b.split('').sort().join('') ? 1 : edits;
}
