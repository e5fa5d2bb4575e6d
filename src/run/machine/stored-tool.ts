import { hash } from 'node:crypto';
import { messageOf } from '../../errors/errors.ts';
import type { StoredTool } from '../../evidence/tool-store.ts';
import type { Need } from '../../machine/needs.ts';
import { type RemoteEntry, restoreTool, saveTool } from '../../machine/remote-tools.ts';
import type { Ledger } from '../../network/ledger.ts';
import { inTurn } from '../../process/parallel.ts';
import type { ScenarioRun } from '../context.ts';

const REMOTE_MS = 180_000;

export type ObtainedTool = StoredTool & { fetched?: true };

/** A plan fetches nothing, so it gets only what an earlier run stored for the same request. */
export async function obtainTool(run: ScenarioRun, ledger: Ledger, need: Need): Promise<ObtainedTool | undefined> {
  return run.request.mode === 'plan' ? run.toolStore.find(linkOf(run, need)) : findOrFetch(run, ledger, need);
}

/** A tool from the store, from the cache that machines share, or else from its source. Parallel scenarios fetch it once. */
function findOrFetch(run: ScenarioRun, ledger: Ledger, need: Need): Promise<ObtainedTool> {
  const { request, toolStore: store, halt, recorder } = run;
  const { title } = need.toolchain;
  const link = linkOf(run, need);
  // An unconfined step could change a tool before it is saved.
  const remote = request.isolation === 'enforced' ? request.cache?.remote : undefined;
  const withRemote = async <Result>(
    verb: string,
    work: (entry: RemoteEntry) => Promise<Result>,
  ): Promise<Result | undefined> => {
    try {
      return (
        remote &&
        (await work({ store, remote, link, signal: AbortSignal.any([halt.signal, AbortSignal.timeout(REMOTE_MS)]) }))
      );
    } catch (error) {
      halt.signal.throwIfAborted();
      const message = `${title} could not be ${verb} the cache, which costs only time: ${messageOf(error)}`;
      recorder.notices([{ code: 'cache', level: 'info', message }]);
      return undefined;
    }
  };
  return inTurn(link, async () => {
    const kept = store.find(link) ?? (await withRemote('read from', restoreTool));
    if (kept) return kept;
    recorder.showProgress(`Fetching ${title} ${need.pins[0]?.written ?? ''}`.trim());
    recorder.facts({ dependencyNetwork: true });
    const tool = store.link(link, await (await import('./fetch-tool.ts')).fetchTool(run, ledger, need));
    await withRemote('saved to', (entry) => saveTool(entry, tool));
    return { ...tool, fetched: true };
  });
}

function linkOf({ toolSources }: ScenarioRun, { toolchain, pins, standIn }: Need): string {
  const wanted = pins.map(({ range, written }) => range ?? written);
  const request = JSON.stringify([
    wanted,
    toolchain.usual?.(pins[0]?.range ?? '*'),
    toolSources,
    ...(standIn ? [standIn] : []),
  ]);
  return `${toolchain.name}@${hash('sha256', request).slice(0, 16)}`;
}
