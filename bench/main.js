// Usage: npm run bench -- [MEASURE…] [--pairs N]. docs/performance.md says what each measure means.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { checkpoints } from './checkpoints.js';
import { download } from './download.js';
import { installs } from './install.js';
import { output } from './output.js';
import { review } from './review.js';
import { scenarios } from './scenarios.js';
import { services } from './services.js';
import { start, step } from './start.js';
import { lineFor, meets } from './statistics.js';
import { tools } from './tools.js';
import { removeScratch } from './workplace.js';

const MEASURES = {
  ...installs,
  start,
  step,
  tools,
  services,
  download,
  review,
  checkpoints,
  output,
  scenarios,
};

const { values, positionals } = parseArgs({ options: { pairs: { type: 'string' } }, allowPositionals: true });
const pairs = values.pairs === undefined ? undefined : Number(values.pairs);
if (positionals.some((name) => !Object.hasOwn(MEASURES, name)) || (pairs !== undefined && !(pairs >= 1))) {
  console.error(`Usage: npm run bench -- [${Object.keys(MEASURES).join('|')}]… [--pairs N]`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model}\n`);
console.log('| measure | median | range | target | | medians of the two sides | pairs |');
console.log('| --- | --- | --- | --- | --- | --- | --- |');
for (const name of positionals.length > 0 ? positionals : Object.keys(MEASURES)) {
  try {
    for (const result of await MEASURES[name](pairs)) {
      console.log(lineFor(result));
      if (!meets(result)) process.exitCode = 1;
    }
  } finally {
    removeScratch();
  }
}
