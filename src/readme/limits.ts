/** GitHub stops showing a README at about this size. */
export const MAX_BYTES = 500_000;
export const MAX_COMMANDS = 1000;
const MAX_NESTING = 20;

export interface Excess {
  problem: string;
  line?: number;
}

/** What would make the Markdown parser slow or overflow its stack. It is looked for before the parser runs. */
export function findExcess(source: string): Excess | undefined {
  for (const [index, text] of source.split('\n').entries()) {
    if (nestingOf(text) > MAX_NESTING)
      return { problem: `nests lists or quotes more than ${MAX_NESTING} deep`, line: index + 1 };
  }
  return undefined;
}

function nestingOf(line: string): number {
  const marker = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])/y;
  let depth = 0;
  while (depth <= MAX_NESTING && marker.test(line)) depth++;
  return depth;
}
