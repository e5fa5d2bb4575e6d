import type { Judgement } from '../../plan/allowlist.ts';
import { fillCachesAhead } from '../cache/fill-ahead.ts';
import type { ScenarioRun } from '../context.ts';
import type { EarlierFiles } from '../watchdog/disk-use.ts';
import { Supervision } from '../watchdog/supervision.ts';
import { findInstalledScripts } from './installed-scripts.ts';
import { launchApp } from './launch.ts';
import { keepManagerLogs } from './manager-logs.ts';
import { scriptFor } from './step-script.ts';
import type { ActiveStep, StepResult, StepContext } from './types.ts';

/** Runs a step's command in the sandbox. */
export async function runCommandStep(
  run: ScenarioRun,
  context: StepContext,
  step: ActiveStep,
  { installs, usesManager, scriptPolicy }: Judgement,
): Promise<StepResult> {
  const { request, halt, recorder } = run;
  const { tree, managers } = context;
  const cache = context.caches.find((one) => one.step.id === step.id);
  const { directory, project, reviewing } = step;
  if (step.command === null) throw new Error(`the step ${step.id} has no command`);
  if (tree.kind(directory) !== 'directory') {
    const wasThere = !step.isWritten || directory === run.scenario.directory;
    return { status: 'failed', why: { code: wasThere ? 'folder-removed' : 'folder-missing', directory } };
  }
  const sandbox = await context.sandboxes.open(step.in);
  if (step.isFirstCommand && step.in === undefined) await fillCachesAhead(run, context, step, sandbox);
  let supervision = new Supervision(run, context, step, sandbox);
  let result: StepResult | undefined;
  try {
    // A dev container brings its own tools.
    if (project && step.in === undefined && (usesManager || step.action === 'install')) {
      const failure = await managers.fetch(project, sandbox, async (script, folder) =>
        supervision.finish(await supervision.start(script, folder, {}, false)),
      );
      if (failure) return failure;
    }
    let spared: EarlierFiles | undefined;
    if (project && (cache?.isWaiting || reviewing)) {
      // Neither the review's time nor the cache's counts against the step's.
      supervision.dispose();
      await reviewing;
      const situation = { managerVersion: managers.versionOf(project), hasApps: context.apps.length > 0 };
      if (cache?.isWaiting) spared = await cache.beforeInstall(step, sandbox, situation);
      supervision = new Supervision(run, context, step, sandbox);
    }
    const earlier = [spared, ...context.caches.map((one) => one.beforeCommand(step))];
    step.disk.restart(earlier.filter((files) => files !== undefined));
    if (scriptPolicy?.mayRunCode) recorder.facts({ installScripts: 'may-have-run' });
    // Unenforced, an install can reach the network unseen.
    if (installs && request.isolation === 'observed') recorder.facts({ dependencyNetwork: true });
    const command = scriptPolicy?.command ?? step.command;
    if (command !== step.command) recorder.stepFacts(step.id, { command });
    step.log.note(`$ ${command}`);
    const script = scriptFor(step, command, run.folders, sandbox);
    if (step.action === 'launch') {
      result = await launchApp(step, sandbox, supervision, () =>
        supervision.start(script, directory, scriptPolicy?.env),
      );
      return step.readme?.mayEnd && result.exitCode === 0 ? { status: 'passed', exitCode: 0 } : result;
    }
    result = await supervision.run(script, directory, scriptPolicy?.env);
    if (result.status === 'passed') cache?.afterInstall();
    const scripts = installs && !halt.cause ? findInstalledScripts(run, context, project) : undefined;
    if (scripts) recorder.emit({ type: 'scripts-installed', scripts });
    return usesManager ? { ...result, managerLogs: keepManagerLogs(run, tree, step) } : result;
  } finally {
    const dispose = (): void => supervision.dispose();
    if (result?.app) result.app.ended.then(dispose, dispose);
    else dispose();
  }
}
