import { interleave, ratio } from './statistics.js';
import { CLI, commit, scratch, timed } from './workplace.js';

const STEPS = 20;

export async function scenarios(pairs = 2) {
  const { many, few } = await interleave(pairs, { many: cpuOf(40), few: cpuOf(4) });
  return [ratio(`CPU for 40 scenarios of ${STEPS} steps, to 4`, many, few, { most: 10 })];
}

function cpuOf(count) {
  const steps = Array.from({ length: STEPS }, (_, n) => ({ action: 'script', run: `echo step ${n}` }));
  const all = Array.from({ length: count }, (_, n) => [`bench-${n}`, { allow: ['script'], steps }]);
  const cwd = commit(scratch({ '.github/firstrun.yml': { scenarios: Object.fromEntries(all) } }));
  return async () => {
    const { stdout } = await timed('python3', ['-c', REAPER, process.execPath, CLI, 'run', '--state-dir', scratch()], {
      cwd,
    });
    return Number(stdout);
  };
}

// `time` would miss each process whose parent does not wait for it, as with a sandbox's first. A subreaper gets those.
const REAPER = `
import ctypes, os, subprocess, sys
PR_SET_CHILD_SUBREAPER = 36
ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
try:
    while True: os.wait()
except ChildProcessError:
    print(1000 * (os.times().children_user + os.times().children_system))
`;
