import type { ToolPackage } from '../../ecosystems/toolchain.ts';
import { messageOf } from '../../errors/errors.ts';
import { type StoredTool, StoreFull } from '../../evidence/tool-store.ts';
import { installScript, readInstall } from '../../machine/install-script.ts';
import { MISE_GROUP, provideMise } from '../../machine/mise.ts';
import type { Need } from '../../machine/needs.ts';
import { NoSuchVersion, pickVersion, releasesAmong } from '../../machine/pick-version.ts';
import type { ToolSource } from '../../machine/sources.ts';
import { openRegistryClient } from '../../network/client.ts';
import type { Ledger } from '../../network/ledger.ts';
import { inTurn } from '../../process/parallel.ts';
import type { ScenarioRun } from '../context.ts';
import { type CallMise, FETCH_STEP, fetchPolicy, withMise } from './mise-sandbox.ts';

/** Puts a tool into the store, from the first source that has it. Throws what each source answered. */
export async function fetchTool(run: ScenarioRun, ledger: Ledger, need: Need): Promise<StoredTool> {
  const { runner, halt, toolStore: store, toolSources: sources } = run;
  const { name, official, condaForge } = need.toolchain;
  const offers = {
    official: official && { ...official, hosts: ['github', ...official.hosts] },
    'conda-forge': condaForge && { ...condaForge, hosts: ['conda'], settings: {} },
  };
  const client = { step: FETCH_STEP, policy: fetchPolicy(run, [MISE_GROUP]), ledger, upstream: runner.upstream };
  const problems: string[] = [];
  for (const source of sources) {
    const offer = offers[source];
    if (offer === undefined) continue;
    const mise = await inTurn(store.path, () =>
      provideMise(store, runner, () => openRegistryClient({ ...client, signal: halt.signal })),
    );
    try {
      return await store.withFolder(name, (folder) => {
        const job = { mise: mise.folder, folder, hosts: offer.hosts, settings: offer.settings ?? {} };
        return withMise(run, ledger, job, async (call) => {
          const version = await chooseVersion(call, need, source, offer);
          const link = `${name}@${version}@${source}`;
          const stored = store.find(link);
          if (stored) return stored;
          const output = await call(installScript(need, offer), `${offer.id}@${version}`);
          return store.publish(link, { folder, name, version, source, ...readInstall(output) });
        });
      });
    } catch (error) {
      halt.signal.throwIfAborted();
      if (error instanceof StoreFull || (error instanceof NoSuchVersion && need.standIn === 'none')) throw error;
      problems.push(`${source}: ${messageOf(error)}`);
    }
  }
  throw new Error(problems.join('; ') || `it has no build in ${sources.join(' or ')}`);
}

async function chooseVersion(call: CallMise, need: Need, source: ToolSource, { id }: ToolPackage): Promise<string> {
  const [winner] = need.pins;
  // Only a tool's makers know its channels, such as `nightly`.
  if (winner && winner.range === undefined && source === 'official') return winner.written;
  const offered = (await call('"$mise" ls-remote "$spec"', id)).trim().split('\n');
  const version = need.toolchain.isUnversioned ? offered.at(-1) : pickVersion(need, offered);
  if (!version) throw new NoSuchVersion(winner?.written, releasesAmong(offered));
  return version;
}
