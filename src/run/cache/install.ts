import { type Key, keyOf } from '../../cache/key.ts';
import type { Store } from '../../ecosystems/common/package-store.ts';
import { openTree, type Tree } from '../../files/tree.ts';
import type { PlannedStep } from '../../plan/types.ts';
import { scenarioFor } from '../../scenario/step-scenario.ts';
import type { ScenarioRun } from '../context.ts';
import type { StepNetwork } from '../network.ts';

/** An install whose downloads can be cached. */
export interface CachedInstall {
  run: ScenarioRun;
  network: StepNetwork;
  step: PlannedStep;
  store: Store;
}

/** The install's key, by the clone and HOME as they are now. */
export function currentKey({ run, network, step, store }: CachedInstall): Key {
  const { target, scenario, access, runner, folders } = run;
  return keyOf(store, {
    target: target.url,
    command: step.command ?? '',
    directory: step.directory,
    scenario: scenarioFor({ ...scenario, network: network.settings }, step),
    staged: access.home.files,
    runnerSettings: runner.settings,
    repo: openTree(folders.repo),
    home: withoutPointers(openTree(folders.home), store),
  });
}

// Another project's cache may have written the same ones by now.
function withoutPointers(home: Tree, { pointers }: Store): Tree {
  const readBytes: Tree['readBytes'] = (path, limit) => {
    const bytes = home.readBytes(path, limit);
    return bytes?.toString() === pointers?.[path] ? undefined : bytes;
  };
  return { ...home, readBytes };
}
