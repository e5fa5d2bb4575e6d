import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../errors/errors.ts';
import { storageError } from '../evidence/journal.ts';
import { findProgram } from '../process/programs.ts';
import { requireSandbox } from '../sandbox/probe.ts';
import { surveyRunner } from '../sandbox/runner.ts';
import { compileFilter } from '../sandbox/seccomp/filter.ts';
import { refusedGroups } from '../sandbox/seccomp/groups.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf } from './terminal.ts';

interface Check {
  name: string;
  ok: boolean;
  detail: string;
  help?: string;
}

export async function doctorCommand(options: CommonOptions & { setup?: boolean }): Promise<number> {
  const terminal = openTerminal(options);
  const { env } = process;
  const progress = (message: string): void => terminal.print([message]);
  const checks = [
    await check('git', () => checkGit(env)),
    await check('sandbox', () => checkSandbox(env, options.setup ?? false, progress)),
    await check('network', () => describeNetwork(env)),
    await check('evidence', () => checkWritable(stateDirOf(options))),
  ];
  const { green, red } = terminal.colors;
  for (const { name, ok, detail, help } of checks) {
    terminal.print([`${ok ? green('✓') : red('✗')} ${name.padEnd(8)}  ${detail}`, ...(help ? [help] : [])]);
  }
  const ok = checks.every((one) => one.ok);
  if (options.json) printJson({ ok, checks });
  return ok ? 0 : 2;
}

async function check(name: string, examine: () => string | Promise<string>): Promise<Check> {
  try {
    return { name, ok: true, detail: await examine() };
  } catch (error) {
    return { name, ok: false, detail: messageOf(error), help: error instanceof UserError ? error.help : undefined };
  }
}

function checkGit(env: NodeJS.ProcessEnv): string {
  const git = findProgram('git', env);
  if (git === undefined) throw new UserError('machine', 'git is not on PATH.', 'Install git.');
  return git;
}

async function checkSandbox(
  env: NodeJS.ProcessEnv,
  setup: boolean,
  progress: (message: string) => void,
): Promise<string> {
  const filter = compileFilter(refusedGroups([]));
  const { bwrap } = await requireSandbox(env, setup, progress, filter);
  return `works, with ${bwrap} and ${filter ? 'a system-call filter' : `no system-call filter on ${process.arch}`}`;
}

function describeNetwork(env: NodeJS.ProcessEnv): string {
  const { registries, upstream } = surveyRunner(env, process.cwd(), []);
  const hosts = [...new Set(registries.map(({ host, port }) => `${host}:${port}`))];
  const proxy = upstream.https ?? upstream.http;
  return `${hosts.length > 0 ? `registry ${hosts.join(', ')}` : 'the default registries'}, ${proxy ? `through ${proxy.host}` : 'no proxy'}`;
}

function checkWritable(stateDir: string): string {
  let nearest = stateDir;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
    return stateDir;
  } catch (error) {
    throw storageError(stateDir, error);
  }
}
