import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { writeBelow } from '../../cache/move-into.ts';
import type { PrefetchedStore } from '../../ecosystems/common/package-store.ts';
import { SERVICE_GROUP } from '../../ecosystems/host-groups.ts';
import { isNotableDenial } from '../../evidence/denials.ts';
import { removeTree } from '../../files/remove.ts';
import { MAX_FILE_BYTES, openTree } from '../../files/tree.ts';
import type { PlannedStep } from '../../plan/types.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { quote } from '../../text/shell-quote.ts';
import type { ScenarioRun } from '../context.ts';
import type { StepNetwork } from '../network.ts';
import type { ActiveStep } from '../steps/types.ts';
import { stopTree } from '../stop.ts';
import { diskUseIn } from '../watchdog/disk-use.ts';
import { LimitWatch } from '../watchdog/limit-watch.ts';

export type FetchingStep = PlannedStep & Pick<ActiveStep, 'log' | 'isFirstCommand'>;

const MOST_MS = 300_000;
const FOLDER = 'fetch';
/** Other variables could name code to load, as NODE_OPTIONS and BASH_ENV do. */
const HARMLESS_VARIABLE = /token$|_auth$|passw|username|registry$|index(_url)?$/i;
/** Without one of these the fetch could succeed where the install would not, or fill another store. */
const STEERING_VARIABLE = /^(?:XDG_|SSL_|HOME$|PATH$)|_proxy$/i;

/** Whether nothing but the manager has had a hand in HOME, and the scenario's settings are ones that the fetch can have. */
export function mayFetch({ scenario, access }: ScenarioRun, step: FetchingStep, store: PrefetchedStore): boolean {
  return (
    step.isFirstCommand &&
    Object.keys({ ...scenario.env, ...step.env }).every(
      (name) => isHarmless(name, store) || !(STEERING_VARIABLE.test(name) || store.variables.test(name)),
    ) &&
    access.home.files.every(({ path, content }) => path === '.netrc' || store.mayStage?.(path, content.toString()))
  );
}

function isHarmless(variable: string, { harmlessVariables }: PrefetchedStore): boolean {
  return HARMLESS_VARIABLE.test(variable) || (harmlessVariables?.test(variable) ?? false);
}

/**
 * Has the manager fill its store from copies of the files that the key covers, so that nothing else can shape it.
 * No watchdog hears of this: at any trouble it gives up, and the install itself shows what is wrong.
 */
export async function fetchWithoutCode(
  { folders, scenario, halt, recorder }: ScenarioRun,
  network: StepNetwork,
  sandbox: Sandbox,
  step: FetchingStep,
  store: PrefetchedStore,
): Promise<boolean> {
  const { log } = step;
  const tree = openTree(folders.repo);
  const copies = join(folders.tools, FOLDER);
  const over = new AbortController();
  const limit = Math.min(MOST_MS, step.timeoutMs ?? MOST_MS, scenario.watchdog.silenceMs);
  const timer = setTimeout(() => over.abort(), limit);
  let isOverLimit = false;
  const limits = new LimitWatch(scenario.watchdog, diskUseIn(folders, [], scenario.watchdog.maxDiskBytes), () => {
    isOverLimit = true;
    over.abort();
  });
  try {
    mkdirSync(join(copies, step.directory), { recursive: true });
    for (const file of [store.lockfile, ...store.settings, ...store.manifests]) {
      const bytes = posix.normalize(file).startsWith('..') ? undefined : tree.readBytes(file, MAX_FILE_BYTES);
      if (bytes) writeBelow(copies, { [file]: bytes });
    }
    log.note(
      `Downloading the packages${step.isIndependent ? ` of ${step.id}` : ''} for the cache, before any script runs.`,
    );
    const own = Object.entries({ ...scenario.env, ...step.env }).filter(([name]) => isHarmless(name, store));
    const fetching = await sandbox.start({
      script: `cd ${quote(posix.join(sandbox.toolsDir, FOLDER, step.directory))}\n${store.fetch}`,
      directory: '.',
      maxProcesses: scenario.watchdog.maxProcesses,
      env: { ...Object.fromEntries(own), ...network.variables('install', sandbox) },
      grant: {
        step: step.id,
        policy: network.policyFor({ ...step, action: 'install' }),
        onConnection(connection) {
          const { decision, group } = connection;
          if (decision === 'allowed' && group !== SERVICE_GROUP && connection.count === 1)
            recorder.facts({ dependencyNetwork: true });
          if (isNotableDenial(connection)) over.abort();
        },
      },
      onOutput: () => undefined,
    });
    const stop = AbortSignal.any([over.signal, halt.signal]);
    const stopped = stop.aborted ? undefined : once(stop, 'abort').then(() => undefined);
    const unwatch = limits.watch(fetching);
    const ending = await Promise.race([fetching.ended, stopped, sandbox.lost.then(() => undefined)]).finally(unwatch);
    const isGone = await stopTree(fetching, 0);
    await limits.lastLook(halt.signal);
    // The install's count starts at zero, so it must download these again to meet the limit itself.
    if (isOverLimit) await removeTree(join(folders.home, store.folder));
    const isComplete = isGone && !isOverLimit && ending?.kind === 'exit' && ending.code === 0;
    if (!isComplete) log.note('That did not finish, so nothing is cached.');
    return isComplete;
  } finally {
    clearTimeout(timer);
    over.abort();
    await removeTree(copies);
  }
}
