import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const CLI = process.env.FIRSTRUN_BENCH_CLI ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url));

// A first-level bash whose stdin is a socket reads ~/.bashrc, which would slow the peer and the bare commands.
process.env.SHLVL = '2';

let root;

/** A new folder with these files. What is not text is written as JSON. */
export function scratch(files = {}) {
  root ??= mkdtempSync(join(tmpdir(), 'firstrun-bench-'));
  const folder = mkdtempSync(join(root, 'at-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export function remove(folder) {
  execFileSync('rm', ['-rf', '--', folder]);
}

export function removeScratch() {
  if (root) remove(root);
  root = undefined;
}

export function commit(folder) {
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0'];
  for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'bench']]) {
    execFileSync('git', [...identity, ...args], { cwd: folder, stdio: 'ignore' });
  }
  return folder;
}

/** A repository with one scenario, and these files beside it. */
export function project(scenario, files = {}) {
  return commit(scratch({ ...files, '.github/firstrun.yml': { scenarios: { bench: scenario } } }));
}

/** Runs a program to its end, and throws unless it succeeds. */
export async function timed(program, args, { onStart, ...options } = {}) {
  const started = performance.now();
  const running = promisify(execFile)(program, args, { maxBuffer: 100_000_000, ...options });
  onStart?.(running.child);
  const { stdout } = await running;
  return { ms: performance.now() - started, stdout };
}

/** A copy of the command line that has never run, and so has no bytecode. */
export function newInstallation() {
  const folder = scratch();
  cpSync(dirname(CLI), folder, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  return join(folder, 'cli.js');
}

/** A whole `firstrun run`, from the start of its process to the end. The removal that it leaves running is not timed. */
export async function firstrun(cwd, { cli = CLI, state = scratch(), flags = [], ...options } = {}) {
  const args = [cli, 'run', '--json', '--state-dir', state, ...flags];
  const { ms, stdout } = await timed(process.execPath, args, { cwd, ...options });
  const trash = join(state, 'trash');
  // Or it would slow the next side.
  while (existsSync(trash) && readdirSync(trash).length > 0) await sleep(10);
  const { runId, scenarios } = JSON.parse(stdout);
  return { ms, scenario: scenarios[0], runDir: join(state, 'runs', runId) };
}
