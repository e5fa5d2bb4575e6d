import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, commit, scratch } from '../bench/workplace.js';

const LONGEST_RUN_MS = 600_000;
/** A work folder may be removed after its run has ended. */
const LONGEST_REMOVAL_MS = 30_000;
const MOUNTS = mounts();

export function repository(scenarios, files = {}) {
  return commit(scratch({ ...files, '.github/firstrun.yml': { scenarios } }));
}

export function script(id, run, rest = {}) {
  return { id, action: 'script', run, ...rest };
}

/** A store, a HOME and a temp folder that only the case's own commands use. */
export class Machine {
  #env;

  constructor({ state = scratch(), env } = {}) {
    this.state = state;
    this.tools = join(state, 'tools/enforced');
    this.#env = { PATH: process.env.PATH, HOME: scratch(), TMPDIR: scratch(), FIRSTRUN_STATE_DIR: state, ...env };
  }

  start(args, cwd = '/') {
    const options = { cwd, env: this.#env, timeout: LONGEST_RUN_MS, killSignal: 'SIGKILL' };
    const child = spawn(process.execPath, [CLI, ...args, '--json'], options);
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve({ code, signal })));
    const json = async () => {
      const { code, signal } = await ended;
      assert.equal(code, 0, `firstrun ${args.join(' ')} ended with ${code ?? signal}:\n${output.stderr.slice(-2000)}`);
      assert.doesNotMatch(output.stderr, /\(node:\d+\)|not pruned|Could not /);
      return JSON.parse(output.stdout);
    };
    return { child, ended, json, output };
  }

  /** The document that a command prints. It must succeed. */
  json(args, cwd) {
    return this.start(args, cwd).json();
  }

  log({ runId }, step) {
    return readFileSync(join(this.state, 'runs', runId, step.log), 'utf8');
  }

  entries(folder) {
    const path = join(this.state, folder);
    return existsSync(path) ? readdirSync(path) : [];
  }

  async assertNothingLeft() {
    await assertNoProcesses();
    for (const folder of ['work', 'trash']) assert.deepEqual(this.entries(folder), [], `${folder}/ is not empty`);
    const drafts = execFileSync('find', [this.state, '-name', '*.tmp', '-o', '-name', '*.lock'], { encoding: 'utf8' });
    assert.equal(drafts, '', 'drafts or locks are left');
    const tools = this.entries('tools/enforced');
    const [links, folders] = [true, false].map((isLink) => tools.filter((name) => name.includes('@') === isLink));
    const linked = links.map((link) => readlinkSync(join(this.tools, link)));
    assert.deepEqual(new Set(folders), new Set(linked), "the tools' folders are not those that the links lead to");
    assertKernelHoldsNothing();
    for (const name of ['HOME', 'TMPDIR']) assert.deepEqual(readdirSync(this.#env[name]), [], `${name} is not empty`);
    const listed = await this.json(['list']);
    assert.deepEqual(this.entries('runs').sort(), listed.map(({ runId }) => runId).sort(), 'a folder is not listed');
    const unsettled = listed.filter(({ verdict }) => verdict === 'unreadable' || verdict === 'running');
    assert.deepEqual(unsettled, [], 'a record does not read, or reads as running');
  }
}

/** Every process in the case's PID namespace, but for its first and the case itself. */
export function otherProcesses() {
  return readdirSync('/proc').filter((name) => /^\d+$/.test(name) && name !== '1' && name !== String(process.pid));
}

export function assertNoProcesses() {
  return eventually(() => {
    const left = otherProcesses().map((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' '));
    assert.deepEqual(left, [], 'processes are left');
  }, LONGEST_REMOVAL_MS);
}

/** Each of these lists is the case's own, as its namespaces are. */
function assertKernelHoldsNothing() {
  assert.equal(mounts(), MOUNTS, 'mounts are left');
  assert.deepEqual(readdirSync('/dev/shm'), [], 'shared memory is left');
  for (const kind of ['shm', 'sem', 'msg']) {
    const rows = readFileSync(`/proc/sysvipc/${kind}`, 'utf8').trim().split('\n').slice(1);
    assert.deepEqual(rows, [], `System V objects are left (${kind})`);
  }
}

function mounts() {
  return readFileSync('/proc/self/mountinfo', 'utf8');
}

/** Repeats a check until it holds, for what the kernel or the runner finishes a moment later. */
export async function eventually(check, ms = 10_000) {
  for (const deadline = performance.now() + ms; ; await sleep(20)) {
    try {
      return check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}
