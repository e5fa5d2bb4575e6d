import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { type EngineProgram, OWNER_LABEL } from './engine.ts';
import { removal } from './sweep.ts';

const SCRIPT = `
engine=$1 filter=$2
shift 2
read -r _
for id in $("$engine" ps --all --quiet --filter "$filter"); do "$engine" "$@" "$id"; done`;

/**
 * Containers are the engine's children, and would outlive a killed runner. This process removes them when its stdin
 * closes. Returns the function that dismisses it.
 */
export function startReaper(engine: EngineProgram, owner: string): () => void {
  const args = [engine.program, `label=${OWNER_LABEL}=${owner}`, ...removal(engine)];
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'firstrun-reaper', ...args], {
    env: engine.env,
    cwd: '/',
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.on('error', () => undefined).unref();
  (child.stdin as Socket).unref();
  return () => void child.kill('SIGKILL');
}
