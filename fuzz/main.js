// Usage: npm run fuzz -- [TARGET…] [--seconds N | --runs N] [--seed N]. docs/contributing.md says what it checks.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const TARGETS = readdirSync('fuzz/targets').map((file) => basename(file, '.js'));
const HANG_SECONDS = 10;
const resourceLimits = { maxOldGenerationSizeMb: 500, stackSizeMb: 1 };

const options = { seconds: { type: 'string' }, runs: { type: 'string' }, seed: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const { seconds = 30, runs, seed = randomInt(1, 1_000_000) } = values;
if (positionals.some((name) => !TARGETS.includes(name)) || Object.values(values).some((n) => !/^[1-9]\d*$/.test(n))) {
  console.error(`Usage: npm run fuzz -- [${TARGETS.join('|')}]… [--seconds N | --runs N] [--seed N]`);
  process.exit(2);
}

console.log('Seed', String(seed));
for (const name of positionals.length > 0 ? positionals : TARGETS) await runTarget(name);

/** In a thread, so that its input can still be saved when it hangs or runs out of memory. */
async function runTarget(name) {
  const folder = `.fuzz/${name}`;
  mkdirSync(`${folder}/corpus`, { recursive: true });
  const bundle = { bundle: true, format: 'esm', platform: 'node', packages: 'external' };
  buildSync({ ...bundle, entryPoints: [`fuzz/targets/${name}.js`], outfile: `${folder}/target.js` });

  const shared = (Type, length) => new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
  const current = { count: shared(Uint32Array, 1), length: shared(Uint32Array, 1), bytes: shared(Uint8Array, 1e6) };
  const workerData = { folder, seconds, runs, seed, current };
  const worker = new Worker('./fuzz/worker.js', { workerData, resourceLimits });
  let lastCount;
  const watch = setInterval(() => {
    if (current.count[0] === lastCount) worker.emit('error', new Error(`An input took over ${HANG_SECONDS} s.`));
    lastCount = current.count[0];
  }, HANG_SECONDS * 1000);
  try {
    const [summary] = await once(worker, 'message');
    console.log(`✓ ${name}: ${current.count[0]} executions, ${summary}`);
  } catch (error) {
    writeFileSync(`${folder}/fault`, current.bytes.subarray(0, current.length[0]));
    console.log(`✗ ${name}: execution ${current.count[0]}, whose input is in ${folder}/fault\n${error.stack}`);
    process.exitCode = 1;
  }
  clearInterval(watch);
  await worker.terminate();
}
