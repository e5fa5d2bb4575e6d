// Usage: npm run stress -- [CASE…] [--short] [--seed N] [--range A-B]. docs/contributing.md says what each case checks.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { removeScratch, scratch } from '../bench/workplace.js';
import { KILLS, kills } from './kills.js';
import { disk, forks, memory } from './limits.js';
import { connections, names } from './network.js';
import { fetchRealTools } from './real-tools.js';
import { scenarios, store } from './runs.js';
import { fetches, fullDisk, SMALL_DISK_BYTES } from './tools.js';

const WITH_TOOLS = { fetches, 'full-disk': fullDisk, kills };
const CASES = { scenarios, store, connections, names, forks, disk, memory, ...WITH_TOOLS };

const options = {
  short: { type: 'boolean' },
  seed: { type: 'string' },
  range: { type: 'string', default: `1-${KILLS}` },
  // The case's settings, as JSON, once it is in its namespaces.
  confined: { type: 'string' },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const seed = String(values.seed ?? randomInt(1_000_000));
const [first, last] = /^(\d+)-(\d+)$/.exec(values.range)?.slice(1).map(Number) ?? [];
const isRange = first >= 1 && first <= last && last <= KILLS;
if (positionals.some((name) => !Object.hasOwn(CASES, name)) || !/^\d+$/.test(seed) || !isRange) {
  console.error(
    `Usage: npm run stress -- [${Object.keys(CASES).join('|')}]… [--short] [--seed N] [--range 1-${KILLS}]`,
  );
  process.exit(2);
}

if (values.confined) await runCase(positionals[0], JSON.parse(values.confined));
else {
  console.log(`Seed ${seed}`);
  const chosen = positionals.length > 0 ? positionals : Object.keys(CASES);
  try {
    if (chosen.some((name) => Object.hasOwn(WITH_TOOLS, name))) await fetchRealTools();
    const settings = { seed, short: values.short, range: [first, last], smallDisk: scratch() };
    for (const name of chosen) if (!passesConfined(name, settings)) process.exitCode = 1;
  } finally {
    removeScratch();
  }
}

/** In namespaces of its own a case reaches only loopback, sees only its own processes, and takes them with it. */
function passesConfined(name, settings) {
  const network = ['--unshare-net', '--unshare-ipc', '--die-with-parent', '--dev-bind', '/', '/'];
  const disks = ['--tmpfs', '/dev/shm', '--size', String(SMALL_DISK_BYTES), '--tmpfs', settings.smallDisk];
  // Not bubblewrap's: below the /proc that it mounts for root, no further one can be mounted.
  const user = process.getuid() === 0 ? [] : ['--map-current-user'];
  const pids = ['unshare', ...user, '--pid', '--mount-proc', '--kill-child'];
  const collectsOrphans = ['bash', '-c', '"$@"; exit', 'init'];
  const self = [process.execPath, fileURLToPath(import.meta.url), '--confined', JSON.stringify(settings), name];
  const { status, error } = spawnSync('bwrap', [...network, ...disks, ...pids, ...collectsOrphans, ...self], {
    stdio: 'inherit',
  });
  if (error) console.error(`✗ ${name}: ${error.message}. \`node dist/cli.js doctor --setup\` installs bubblewrap.`);
  return status === 0;
}

async function runCase(name, settings) {
  const started = performance.now();
  try {
    const seen = await CASES[name](settings);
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
