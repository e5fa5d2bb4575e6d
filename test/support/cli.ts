import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../src/files/paths.ts';
import { processesWith, until } from './processes.ts';
import { makeRepo } from './repo.ts';
import { dist, scratch } from './scratch.ts';

/** Starts the built command line with an empty HOME and none of this machine's settings but PATH. */
export function startCli(args, { cwd = scratch(), env = {}, stateDir = scratch(), ...options } = {}) {
  const child = spawn(process.execPath, [join(dist, 'cli.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: scratch(), FIRSTRUN_STATE_DIR: stateDir, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const done = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, stateDir, ...output }));
  }).finally(() => removalIn(stateDir));
  return { child, output, stateDir, done };
}

/** A run leaves the removal of its work folder running, which a test that looks at the state folder must not race. */
async function removalIn(stateDir) {
  const trash = join(stateDir, 'trash');
  if (namesIn(trash).length > 0) await until(() => processesWith(`${trash}/`).length === 0);
}

export function cli(args, options = {}) {
  return startCli(args, options).done;
}

/** Runs with --json, and adds the record, its first scenario and ways to reach that scenario's steps. */
export async function cliJson(args, options = {}) {
  return withRecord(await cli([...args, '--json'], options));
}

export function withRecord(result) {
  if (!result.stdout.startsWith('{')) throw new Error(`No JSON on stdout (exit ${result.code}):\n${result.stderr}`);
  const record = JSON.parse(result.stdout);
  const scenario = record.scenarios?.[0];
  const runDir = join(result.stateDir, 'runs', record.runId ?? '');
  const step = (id) => scenario.steps.find((candidate) => candidate.id === id);
  const log = (id) => readFileSync(join(runDir, step(id).log), 'utf8');
  return { ...result, record, scenario, runDir, step, log };
}

/** A repository of `files` whose scenario file holds one scenario, `main`. */
export function scenarioRepo(scenario, files = {}) {
  return makeRepo({ ...files, '.github/firstrun.yml': { scenarios: { main: scenario } } });
}

export function runScenario(scenario, { files = {}, args = [], ...options } = {}) {
  return cliJson(['run', ...args], { cwd: scenarioRepo(scenario, files), ...options });
}

/** A scenario of one `script` step. */
export function script(run, rest = {}) {
  return { allow: ['script'], steps: [{ action: 'script', run }], ...rest };
}
