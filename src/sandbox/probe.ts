import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import { UserError } from '../errors/errors.ts';
import { findProgram, trustedPath } from '../process/programs.ts';
import { findBwrap } from './bwrap-path.ts';
import { applyRemedy } from './setup/apply.ts';
import { readMachine } from './setup/machine.ts';
import { chooseRemedy, type Remedy, type SandboxFault } from './setup/remedy.ts';

export interface SandboxPrograms {
  bwrap: string;
  nsenter: string;
  setsid: string;
  bash: string;
  /** The PATH for what the runner starts outside the sandbox. */
  path: string;
}

/** The programs of a sandbox that was seen to work. With `setup`, mends what can be mended first. */
export async function requireSandbox(
  env: NodeJS.ProcessEnv,
  setup: boolean,
  progress: (message: string) => void,
  filter?: Buffer,
): Promise<SandboxPrograms> {
  const tried = new Set<string>();
  for (;;) {
    const result = await probeSandbox(env, filter);
    if (!('kind' in result)) return result;
    const remedy = chooseRemedy(result, readMachine(env));
    if (!setup || !remedy.automatic || tried.has(result.kind)) {
      throw new UserError('machine', remedy.cause, describeRemedy(remedy, !setup));
    }
    tried.add(result.kind);
    await applyRemedy(remedy, env, progress);
  }
}

/** Builds the same nesting as a run does, since a bubblewrap that prints its version may still be refused. */
async function probeSandbox(
  env: NodeJS.ProcessEnv,
  filter: Buffer | undefined,
): Promise<SandboxPrograms | SandboxFault> {
  if (process.platform !== 'linux') return { kind: 'not-linux' };
  const found = {
    bwrap: findBwrap(env),
    nsenter: findProgram('nsenter', env),
    setsid: findProgram('setsid', env),
    bash: findProgram('bash', env),
  };
  const { bwrap, nsenter, setsid, bash } = found;
  if (!bwrap || !nsenter || !setsid || !bash) {
    return { kind: 'missing', programs: Object.entries(found).flatMap(([name, path]) => (path ? [] : name)) };
  }
  const outer = '--unshare-user --unshare-net --uid 0 --gid 0 --cap-add ALL --dev-bind / /'.split(' ');
  const inner = '--unshare-user --unshare-pid --uid 1000 --dev-bind / / --proc /proc --dev /dev'.split(' ');
  if (filter) inner.push('--seccomp', '0');
  const args = [...outer, nsenter, '--net=/proc/self/ns/net', bwrap, ...inner, bash, '--norc', '-c', ':'];
  return new Promise((resolve) => {
    const child = execFile(bwrap, args, { cwd: '/', env: {}, timeout: 60_000 }, (error, _stdout, stderr) => {
      if (error) resolve({ kind: 'refused', detail: stderr || error.message });
      else resolve({ bwrap, nsenter, setsid, bash, path: trustedPath(env).join(delimiter) });
    });
    child.stdin?.on('error', () => undefined).end(filter);
  });
}

function describeRemedy({ commands, advice, automatic }: Remedy, offerSetup: boolean): string {
  const lead = automatic && offerSetup ? 'Add --setup (in the Action: `setup: true`), or run:' : 'Run:';
  const lines = commands.length > 0 ? [lead, ...commands.map((command) => `  ${command}`)] : [];
  const without = 'For code that you trust, --isolation observed runs with nothing enforced.';
  return [...lines, ...(advice ? [advice] : []), ...(automatic ? [] : [without])].join('\n');
}
