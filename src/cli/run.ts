import { resolve } from 'node:path';
import { FAIL_ON } from '../comparison/compare.ts';
import { messageOf, UserError } from '../errors/errors.ts';
import type { RetentionPolicy } from '../evidence/retention.ts';
import { localRunId } from '../evidence/run-id.ts';
import { wentWell } from '../evidence/verdict.ts';
import { cleaningLines } from '../report/cleaning.ts';
import { closingText } from '../report/text.ts';
import { type BaseRequest, type RunRequest } from '../run/request.ts';
import { executeRun } from '../run/run.ts';
import { findScenarioFile, loadScenarios, readScenarioSource } from '../scenario/load.ts';
import { readPipedSource, type ScenarioSource } from '../scenario/source.ts';
import { didYouMean } from '../scenario/suggest.ts';
import { serverUrlOf } from './github.ts';
import { LiveView } from './live-view.ts';
import { readSecrets } from './secrets.ts';
import { cancelOnSignals } from './signals.ts';
import { policyOf } from './size-cap.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf } from './terminal.ts';

interface RunOptions extends CommonOptions {
  file?: string;
  scenario?: string[];
  ref?: string;
  dirty?: boolean;
  allow?: string[];
  require?: string[];
  scope?: string[];
  secret?: string[];
  isolation: RunRequest['isolation'];
  maxParallel?: number;
  base?: string;
  failOn?: string[];
  setup?: boolean;
  keep?: boolean;
  learn?: boolean;
  maxSize?: string;
  cache?: boolean;
  verbose?: boolean;
}

export async function runCommand(
  mode: RunRequest['mode'],
  repo: string | undefined,
  options: RunOptions,
): Promise<number> {
  const cancel = new AbortController();
  const request = await buildRequest(mode, repo, options, cancel.signal);
  const retention = policyOf(options);
  const signalled = cancelOnSignals(cancel);

  const terminal = openTerminal(options);
  const view = new LiveView(terminal, {
    verbose: options.verbose ?? false,
    several: request.scenarios.length > 1,
    isPlan: mode === 'plan',
  });
  const { record, runDir } = await executeRun(request, (event) => view.show(event)).finally(() => view.close());
  terminal.print(closingText(record, runDir, terminal.colors));
  if (signalled() === undefined) terminal.print((await prune(request, retention)).map(terminal.colors.dim));
  if (options.json) printJson(record);
  return signalled() ?? (wentWell(record) ? 0 : 1);
}

/** Says only what the size cap took, since expiry is routine. Trouble here never hides the verdict. */
async function prune({ stateDir, keep, runId }: RunRequest, policy: RetentionPolicy): Promise<string[]> {
  try {
    const { cleanMachine } = await import('../run/clean.ts');
    const cleaning = await cleanMachine(stateDir, { by: 'policy', spare: keep ? runId : undefined }, policy, {
      dryRun: false,
    });
    const notable =
      cleaning.overCap || cleaning.problems.length > 0 || cleaning.removed.some(({ why }) => why.endsWith('over-cap'));
    return notable ? cleaningLines(cleaning) : [];
  } catch (error) {
    return [`Old evidence was not pruned: ${messageOf(error)}`];
  }
}

async function buildRequest(
  mode: RunRequest['mode'],
  repo: string | undefined,
  options: RunOptions,
  signal: AbortSignal,
): Promise<RunRequest> {
  const { env } = process;
  const project = process.cwd();
  const source = await readSource(options.file, project);
  const caller = {
    names: options.scenario ?? [],
    allow: options.allow?.flatMap(words),
    require: options.require?.flatMap(words),
    repo,
    ref: options.ref,
  };
  const serverUrl = serverUrlOf(env);
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  return {
    mode,
    runId: localRunId(new Date()),
    scenarios: loadScenarios(source, caller),
    scenarioFile: { source, caller, isNamed: options.file !== undefined },
    pullRequestBase: pullRequestBase(env),
    project,
    hidden: [],
    defaultTarget: { repo: '.' },
    serverUrl,
    credential: token ? { token, serverUrl } : undefined,
    stateDir: stateDirOf(options),
    scope: options.scope ?? [],
    secrets: readSecrets(options.secret),
    isolation: options.isolation,
    maxParallel: options.maxParallel,
    setup: options.setup ?? false,
    keep: options.keep ?? false,
    dirty: options.dirty,
    learn: options.learn,
    env,
    signal,
    base: readBase(options),
    cache: options.cache === false ? undefined : { maxBytes: policyOf(options).maxBytes },
  };
}

async function readSource(named: string | undefined, project: string): Promise<ScenarioSource | undefined> {
  if (named === '-') return readPipedSource(process.stdin);
  const file = named === undefined ? findScenarioFile(project) : resolve(named);
  return file === undefined ? undefined : readScenarioSource(file, project);
}

function words(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

function pullRequestBase(env: NodeJS.ProcessEnv): RunRequest['pullRequestBase'] {
  const { GITHUB_EVENT_NAME: event, GITHUB_REPOSITORY: repo, GITHUB_BASE_REF: ref } = env;
  return event === 'pull_request' && repo && ref ? { repo, ref } : undefined;
}

function readBase({ base, failOn }: RunOptions): BaseRequest | undefined {
  const help = 'Name the branch, tag or SHA to compare with, as in --base main.';
  if (base === undefined && failOn) throw new UserError('usage', '--fail-on needs --base.', help);
  if (base === undefined) return undefined;
  if (base.trim() === '') throw new UserError('usage', '--base is empty.', help);
  const asked = failOn?.flatMap(words) ?? [];
  const unknown = failOn && asked.length === 0 ? '' : asked.find((word) => !FAIL_ON.some((kind) => kind === word));
  if (unknown !== undefined) {
    throw new UserError('usage', `--fail-on cannot take ${JSON.stringify(unknown)}.`, didYouMean(unknown, FAIL_ON));
  }
  return { ref: base.trim(), typed: true, failOn: FAIL_ON.filter((kind) => asked.includes(kind)) };
}
