import { expect, jest, test } from '@jest/globals';
import { MachineGuard } from '../../src/run/watchdog/machine-guard.ts';
import { openMachineMemory } from '../../src/run/watchdog/machine-memory.ts';
import { scratch } from '../support/scratch.ts';

const MiB = 2 ** 20;
const list = (fields) =>
  Object.entries(fields)
    .map(([name, MB]) => `${name}:\t ${MB * 1024} kB\n`)
    .join('');
const stat = (fields) =>
  Object.entries(fields)
    .map(([name, MB]) => `${name} ${MB * MiB}\n`)
    .join('');
const inFolder = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, value]) => [
      `/sys/fs/cgroup${folder}/memory.${name}`,
      `${typeof value === 'number' ? value * MiB : String(value)}\n`,
    ]),
  );
const meminfo = list({ MemTotal: 16_000, MemFree: 1, MemAvailable: 9000, SwapTotal: 4000, SwapFree: 3000 });
const MACHINE = [20_000, 12_000];
const v2 = {
  max: 1000,
  current: 990,
  stat: stat({ file: 700, shmem: 400, active_file: 100, inactive_file: 200, slab_reclaimable: 50 }),
};
const v1 = {
  limit_in_bytes: 1000,
  usage_in_bytes: 990,
  stat: stat({ inactive_file: 1, total_active_file: 100, total_inactive_file: 200 }),
};

test.each([
  ['no group', '0::/', {}, []],
  ['a group without a limit', '0::/a', inFolder('/a', { ...v2, max: 'max' }), []],
  ['a limit above the machine', '0::/a', inFolder('/a', { ...v2, max: 50_000 }), []],
  ['a container without swap', '0::/', inFolder('', { ...v2, 'swap.max': 0, 'swap.current': 0 }), [[1000, 360]]],
  ['a container with some swap', '0::/', inFolder('', { ...v2, 'swap.max': 500, 'swap.current': 100 }), [[1500, 760]]],
  ['a limit further up', '0::/a/b', inFolder('/a', { ...v2, 'swap.max': 'max' }), [[5000, 3360]]],
  ['a group that is out of sight', '0::/../a', inFolder('', v2), []],
  ['a use that cannot be read', '0::/', inFolder('', { max: 1000 }), []],
  [
    'version 1 without a limit',
    '4:memory:/a',
    inFolder('/memory/a', { ...v1, limit_in_bytes: '9223372036854771712' }),
    [],
  ],
  ['version 1, mounted at its group', '4:memory:/docker/1\n0::/', inFolder('/memory', v1), [[5000, 3310]]],
  [
    'version 1 with a limit on swap',
    '4:cpu,memory:/a',
    inFolder('/memory/a', {
      ...v1,
      'memsw.limit_in_bytes': 1200,
      'memsw.usage_in_bytes': 1100,
      'kmem.usage_in_bytes': 5,
    }),
    [[1200, 405]],
  ],
])('%s', (_, membership, group, expected) => {
  const files = { '/proc/meminfo': meminfo, '/proc/self/cgroup': `${membership}\n`, ...group };
  const figures = openMachineMemory((path) => files[path] ?? '')();
  expect(figures.map(({ total, available }) => [total / MiB, available / MiB])).toEqual([MACHINE, ...expected]);
});

test("ZFS's cache is available, and a machine without /proc has no figures", () => {
  const arcstats = `c_min          4    ${100 * MiB}\nsize           4    ${600 * MiB}\nhdr_size       4    7\n`;
  const files = { '/proc/meminfo': meminfo, '/proc/spl/kstat/zfs/arcstats': arcstats };
  expect(openMachineMemory((path) => files[path] ?? '')()[0].available).toBe(12_500 * MiB);
  expect(openMachineMemory(() => '')()).toEqual([]);
});

/** A step is a list of processes: their resident MB, and for forks their share of those. */
function guard(steps, readAvailable = () => 5) {
  const machine = new MachineGuard(() => [{ total: 1000 * MiB, available: readAvailable() * MiB }]);
  const stops = [];
  // The guard's own timer never fires, so that each look is the test's.
  jest.useFakeTimers();
  const releases = Object.entries(steps).map(([name, processes]) => {
    const folders = processes.map(([resident, share]) =>
      scratch({
        stat: `7 (a) b) S 1 7 7 0 -1 ${share === undefined ? 0x40_00_00 : 0x40_00_40} 0`,
        status: list({ RssAnon: resident, RssFile: 900 }),
        smaps_rollup: list({ Pss_Anon: share ?? resident, Pss_File: 900 }),
      }),
    );
    const footprint = { processes: () => folders, memoryMounts: () => [] };
    return machine.watch({ footprint, stop: ({ code }) => stops.push(`${name} ${code}`) });
  });
  jest.useRealTimers();
  return { machine, stops, releases };
}
const forks = (count, resident, share) => Array(count).fill([resident, share]);

test.each([
  ['one process', { a: [[10]], b: [[900]] }, ['b memory-exhausted']],
  ['many programs', { a: Array(9).fill([100]) }, ['a memory-exhausted']],
  ['forks with pages of their own', { a: forks(9, 100, 100) }, ['a memory-exhausted']],
  ['forks that share their pages', { a: forks(9, 100, 12) }, []],
  ['such forks beside a larger step', { a: forks(9, 200, 25), b: [[700]] }, ['b memory-crowded']],
  ['scenarios of like size', { a: [[240]], b: [[250]], c: [[240]], d: [[240]] }, ['b memory-crowded']],
  ['a larger program that is no step', { a: [[300]], b: [[300]] }, []],
])('a full machine with %s', async (_, steps, expected) => {
  const { machine, stops, releases } = guard(steps);
  await machine.look();
  await machine.look();
  for (const release of releases) release();
  expect(stops).toEqual(expected);
});

test('nothing is stopped where room was made during the count', async () => {
  const available = [5, 400];
  const { machine, stops, releases } = guard({ a: forks(9, 100, 100) }, () => available.shift());
  await machine.look();
  releases[0]();
  expect([stops, available]).toEqual([[], []]);
});

test('a step that only just fits is left alone, and looks come sooner as room shrinks', async () => {
  const available = [900, 400, 11];
  const { machine, stops, releases } = guard({ a: [[980]] }, () => available.shift());
  const waits = [await machine.look(), await machine.look(), await machine.look()];
  releases[0]();
  expect([stops, waits.map(Math.round)]).toEqual([[], [117, 51, 10]]);
});
