/**
 * Calls each side once a round and returns the figures by side. The order turns with each round, so that a machine
 * which drifts favours no side. A first round warms the disk's cache and is dropped.
 */
export async function interleave(rounds, sides) {
  const names = Object.keys(sides);
  const figures = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const turn of names.keys()) {
      const name = names[(turn + round) % names.length];
      const figure = await sides[name]();
      if (round > 0) figures[name].push(figure);
    }
  }
  return figures;
}

/** A ratio is taken within each round. `target` has `most` or `least`. */
export function ratio(name, ours, theirs, target, unit = 'ms') {
  const sides = `${rounded(median(ours))} to ${rounded(median(theirs))} ${unit}`;
  return { name, values: ours.map((figure, round) => figure / theirs[round]), unit: '×', sides, ...target };
}

export function meets({ values, most = Infinity, least = -Infinity }) {
  return median(values) <= most && median(values) >= least;
}

export function lineFor(result) {
  const { name, values, unit, most, least, sides = '' } = result;
  const show = (value) => (unit === '×' ? value.toFixed(2) : rounded(value));
  const target = most === undefined ? `at least ${least}${unit}` : `at most ${most}${unit}`;
  const range = `${show(Math.min(...values))}–${show(Math.max(...values))}`;
  const cells = [name, show(median(values)) + unit, range, target, meets(result) ? 'met' : 'MISSED', sides];
  return `| ${[...cells, values.length].join(' | ')} |`;
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function rounded(value) {
  return value.toFixed(value < 100 ? 1 : 0);
}
