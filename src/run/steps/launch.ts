import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProcessTree, Sandbox } from '../../sandbox/sandbox.ts';
import type { Supervision } from '../watchdog/supervision.ts';
import { askReady } from './ready.ts';
import type { ActiveStep, StepResult } from './types.ts';

const POLL_MS = 100;
// Many apps listen first and fail on their configuration just after.
const SETTLE_MS = 1000;
const INSPECTOR_PORT = 9229;

/** Starts an app, and passes once it is ready. The app then serves later steps until the scenario ends. */
export async function launchApp(
  step: ActiveStep,
  sandbox: Sandbox,
  supervision: Supervision,
  start: () => Promise<ProcessTree>,
): Promise<StepResult> {
  const url = step.ready === undefined ? undefined : new URL(step.ready);
  if (url && (await askReady(url, sandbox)).answered) {
    return { status: 'failed', why: { code: 'port-taken', url: url.href } };
  }

  const tree = await start();
  const dismissal = new AbortController();
  const dismissed = once(dismissal.signal, 'abort').then((): StepResult => ({ status: 'passed' }));
  let early: StepResult | undefined;
  const ended = supervision.finish(tree, dismissed).then((result) => (early = result));
  const dismiss = (): Promise<StepResult> => {
    // What an app prints or tries while it shuts down is no fault of the setup.
    supervision.dispose();
    dismissal.abort();
    return ended;
  };

  try {
    for (let seen = 'nothing'; ; await Promise.race([sleep(POLL_MS), ended])) {
      const state = await Promise.race([readiness(url, sandbox, tree), ended.then(() => undefined)]);
      if (early) return notReady(early, seen);
      // An app that is being stopped answers no more, which says nothing about why it was not ready.
      if (!state || supervision.isStopping) continue;
      seen = state.seen;
      if (!state.ready) continue;
      supervision.watchdog.stopClocks();
      step.log.note(`Ready: ${seen}`);
      const settled = Promise.race([sleep(SETTLE_MS, undefined, { ref: false }), ended]);
      const app = { ended, dismiss: () => settled.then(dismiss), signal: tree.signal.bind(tree) };
      return { status: 'passed', ready: seen, app };
    }
  } catch (error) {
    await dismiss();
    throw error;
  }
}

async function readiness(
  url: URL | undefined,
  sandbox: Sandbox,
  tree: ProcessTree,
): Promise<{ ready: boolean; seen: string }> {
  if (url) return askReady(url, sandbox);
  const ports = (await tree.listeningPorts()).filter((port) => port !== INSPECTOR_PORT);
  return {
    ready: ports.length > 0,
    seen: ports.length > 0 ? `listening on port ${ports.join(', ')}` : 'no port was listened on',
  };
}

function notReady(result: StepResult, seen: string): StepResult {
  const { exitCode, why } = result;
  if (why && result.watchdog?.trigger === 'wall-clock')
    return { ...result, why: { code: 'not-ready', seen, cause: why } };
  return typeof exitCode !== 'number'
    ? result
    : { ...result, status: 'failed', why: { code: 'exited-before-ready', exitCode } };
}
