import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { Coverage } from './coverage.js';
import { Mutator } from './mutator.js';
import { checkGrowth } from './stretch.js';

const MAX_BATCH = 512;
/** Of the time. The rest goes to stretched inputs. */
const GUIDED_SHARE = 0.7;

const { folder, seconds, runs, seed, current } = workerData;
const coverage = new Coverage();
const target = await import(pathToFileURL(`${folder}/target.js`).href);
// A counted run can be repeated: it uses no stored input, and judges nothing by its speed.
const stored = runs ? [] : readdirSync(`${folder}/corpus`).map((file) => readFileSync(`${folder}/corpus/${file}`));
const corpus = [...(await target.seeds()).map((one) => Buffer.from(one)), ...stored];
const mutator = new Mutator(Number(seed), corpus, target.words);
const started = performance.now();
const isWithin = (share) => performance.now() < started + share * seconds * 1000;

if (!runs && existsSync(`${folder}/fault`)) {
  await execute(readFileSync(`${folder}/fault`));
  rmSync(`${folder}/fault`);
}
for (const input of corpus) await execute(input);
coverage.add(coverage.takeNew());
const before = coverage.size;

// Asking for coverage costs more than most executions, so inputs run in batches, which grow while nothing is found.
for (let size = 1; runs ? current.count[0] < runs : isWithin(GUIDED_SHARE); ) {
  const isFruitful = await sift(Array.from({ length: size }, () => mutator.mutated()));
  size = isFruitful ? Math.ceil(size / 2) : Math.min(size * 2, MAX_BATCH);
}
coverage.stop();

let stretched = 0;
for (; !runs && isWithin(1); stretched++) await checkGrowth(mutator.stretchable(), execute);
parentPort.postMessage(`${before} → ${coverage.size} blocks, ${corpus.length} inputs kept, ${stretched} stretched`);

/** Keeps the inputs that reach new code, and says whether there were any. */
async function sift(inputs) {
  for (const input of inputs) await execute(input);
  const blocks = coverage.takeNew();
  if (blocks.length === 0) return false;
  if (inputs.length > 1) {
    await sift(inputs.slice(0, inputs.length >> 1));
    await sift(inputs.slice(inputs.length >> 1));
    return true;
  }
  const [input] = inputs;
  coverage.add(blocks);
  corpus.push(input);
  if (!runs) writeFileSync(`${folder}/corpus/${createHash('sha1').update(input).digest('hex')}`, input);
  return true;
}

function execute(input) {
  current.bytes.set(input);
  current.length[0] = input.length;
  current.count[0]++;
  return target.fuzz(input);
}
