// Usage: npm run stress -- [CASE…] [--seed N]. docs/contributing.md says what each case checks.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { removeScratch } from '../bench/workplace.js';
import { kills } from './kills.js';
import { disk, forks, memory } from './limits.js';
import { connections, names } from './network.js';
import { scenarios, store } from './runs.js';

const CASES = { scenarios, store, connections, names, forks, disk, memory, kills };

const options = { seed: { type: 'string' }, confined: { type: 'boolean' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const seed = String(values.seed ?? randomInt(1_000_000));
if (positionals.some((name) => !Object.hasOwn(CASES, name)) || !/^\d+$/.test(seed)) {
  console.error(`Usage: npm run stress -- [${Object.keys(CASES).join('|')}]… [--seed N]`);
  process.exit(2);
}

if (values.confined) await runCase(positionals[0]);
else {
  console.log(`Seed ${seed}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
    if (!passesConfined(name)) process.exitCode = 1;
  }
}

/** In namespaces of its own a case reaches only loopback, sees only its own processes, and takes them with it. */
function passesConfined(name) {
  const network = ['--unshare-net', '--die-with-parent', '--dev-bind', '/', '/'];
  // Not bubblewrap's: below the /proc that it mounts for root, no further one can be mounted.
  const user = process.getuid() === 0 ? [] : ['--map-current-user'];
  const pids = ['unshare', ...user, '--pid', '--mount-proc', '--kill-child'];
  const collectsOrphans = ['bash', '-c', '"$@"; exit', 'init'];
  const self = [process.execPath, fileURLToPath(import.meta.url), '--confined', '--seed', seed, name];
  const { status, error } = spawnSync('bwrap', [...network, ...pids, ...collectsOrphans, ...self], {
    stdio: 'inherit',
  });
  if (error) console.error(`✗ ${name}: ${error.message}. \`node dist/cli.js doctor --setup\` installs bubblewrap.`);
  return status === 0;
}

async function runCase(name) {
  const started = performance.now();
  try {
    const seen = await CASES[name](seed);
    console.log(`✓ ${name} (${Math.round((performance.now() - started) / 1000)} s): ${seen}`);
  } catch (error) {
    console.log(`✗ ${name}: ${error.stack}`);
    process.exitCode = 1;
  }
  try {
    removeScratch();
  } finally {
    // A case that failed may have left a server or a run open.
    process.exit();
  }
}
