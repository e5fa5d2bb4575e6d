import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copyConfirmed } from '../../cache/confirmed.ts';
import { CacheEntries } from '../../cache/entries.ts';
import { type Key, keyOf } from '../../cache/key.ts';
import { moveInto, writeBelow } from '../../cache/move-into.ts';
import type { Pack, PackIndex } from '../../cache/pack.ts';
import { isTooLarge, sealStore, unsealStore } from '../../cache/prefetched.ts';
import { saveArchives, unpackArchives } from '../../cache/verified.ts';
import type { ConfirmedStore, Store } from '../../ecosystems/common/package-store.ts';
import { messageOf } from '../../errors/errors.ts';
import { isInside, realPath } from '../../files/paths.ts';
import { removeTree } from '../../files/remove.ts';
import { openTree, type Tree } from '../../files/tree.ts';
import { openRegistryClient } from '../../network/client.ts';
import type { PlannedStep } from '../../plan/types.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { scenarioFor } from '../../scenario/step-scenario.ts';
import { formatSize } from '../../text/units.ts';
import { changedSince, type ChangeClock, readChangeClock } from '../change-clock.ts';
import type { ScenarioRun } from '../context.ts';
import type { StepNetwork } from '../network.ts';
import type { CacheRequest } from '../request.ts';
import type { ActiveStep } from '../steps/types.ts';
import { fetchWithoutCode, mayFetch } from './early-fetch.ts';

const RESTORE_MS = 90_000;
const SAVE_MS = 120_000;
/** The rest of the size cap is left for evidence and other entries. */
const SHARE_OF_CAP = 0.8;

/** The cache's part in one install. Whatever goes wrong here costs only time. */
export class InstallCache {
  /** What a retry compares HOME with. It moves past the packages' arrival, unless a step had changed HOME before. */
  homeClock: ChangeClock;
  /** The settings files that it has written into HOME. */
  pointers: string[] = [];
  readonly step: PlannedStep;

  readonly #run: ScenarioRun;
  readonly #network: StepNetwork;
  readonly #store: Store;
  readonly #key: Key;
  readonly #entries: CacheEntries;
  readonly #maxBytes: number;
  /** Laid out as HOME is, out of the steps' sight. */
  readonly #ready: string;
  readonly #unwanted = new AbortController();
  readonly #restored: Promise<number | undefined>;
  #pack: Pack | undefined;
  #served = new Set<string>();
  #state: 'waiting' | 'declined' | 'in-use' = 'waiting';
  #wasRestored = false;
  #isFilledAhead = false;
  /** Set once the install has passed, for a store that is saved after the last step. */
  #confirm: (() => Promise<unknown>) | undefined;
  #managerVersion = '';
  #saved: Promise<unknown> | undefined;

  constructor(
    run: ScenarioRun,
    network: StepNetwork,
    step: PlannedStep,
    store: Store,
    { maxBytes, remote, clock }: CacheRequest & { clock: ChangeClock },
  ) {
    this.homeClock = clock;
    this.#run = run;
    this.#network = network;
    this.step = step;
    this.#store = store;
    this.#key = this.#keyNow();
    this.#entries = new CacheEntries(run.request.stateDir, this.#key, remote);
    this.#maxBytes = Math.floor(maxBytes * SHARE_OF_CAP);
    this.#ready = join(run.folders.root, 'cached', step.id);
    this.#restored = this.#try('read', RESTORE_MS, (signal) => this.#restore(signal), this.#unwanted.signal);
  }

  /** Whether its step must still wait for `beforeInstall`. */
  get isWaiting(): boolean {
    return this.#state === 'waiting';
  }

  /**
   * For an install that comes after other commands: makes its early fetch now, while no code has run, and sets the
   * store aside for its turn. `provide` gets its manager, and gives the version.
   */
  async fillAhead({ log }: ActiveStep, sandbox: Sandbox, provide: () => Promise<string | undefined>): Promise<void> {
    const [store, step] = [this.#store, { ...this.step, log, isFirstCommand: true }];
    if (store.kind !== 'prefetched' || this.#isFilledAhead || !mayFetch(this.#run, step, store)) return;
    const count = await this.#restored;
    await this.#try('used', Number.POSITIVE_INFINITY, async () => {
      const version = await provide();
      if (version === undefined || (count && this.#pack?.index.seal?.managerVersion === version)) return;
      if (this.#pack !== undefined && isTooLarge(this.#pack, this.#maxBytes)) return;
      this.#managerVersion = version;
      this.#isFilledAhead = true;
      this.#point();
      const [folder, aside] = [join(this.#run.folders.home, store.folder), join(this.#ready, store.folder)];
      try {
        if (await fetchWithoutCode(this.#run, this.#network, sandbox, step, store)) await this.#seal(folder);
      } finally {
        // The next project's entry must hold only its own packages.
        await removeTree(aside);
        mkdirSync(dirname(aside), { recursive: true });
        if (existsSync(folder)) renameSync(folder, aside);
      }
    });
  }

  /** Gives HOME the packages. The manager is there by now. */
  async beforeInstall(
    step: ActiveStep,
    sandbox: Sandbox,
    { managerVersion, hasApps }: { managerVersion: string; hasApps: boolean },
  ): Promise<void> {
    const { folders, recorder } = this.#run;
    const store = this.#store;
    const count = await this.#restored;
    this.#state = 'declined';
    this.#managerVersion = managerVersion;
    await this.#try('used', Number.POSITIVE_INFINITY, async () => {
      // An app could swap HOME's folders meanwhile, and an earlier step may have changed where packages come from.
      if (hasApps || this.#keyNow().name !== this.#key.name) return;
      if (this.#wouldBlurComparison()) return;
      if (this.#isFilledAhead) return this.#moveIn();
      const seal = this.#pack?.index.seal;
      const restored = seal && seal.managerVersion !== managerVersion ? 0 : (count ?? 0);
      const wasTooLarge = this.#pack !== undefined && isTooLarge(this.#pack, this.#maxBytes);
      if (wasTooLarge) this.#noteTooLarge();
      const fetches = store.kind === 'prefetched' && restored === 0 && mayFetch(this.#run, step, store) && !wasTooLarge;
      this.#state = 'in-use';
      if (restored === 0 && !fetches) return;

      const wasUntouched = (await changedSince(this.homeClock, [['~', folders.home]]).catch(() => ['~'])).length === 0;
      this.#point();
      if (restored > 0) {
        const hosts = this.#inheritedHosts().map(({ host, port }) => ({ host, port }));
        this.#wasRestored = true;
        recorder.emit({ type: 'cache-restored', cache: { step: step.id, restored, hosts } });
        this.#moveIn();
        step.log.note(`Restored from the cache: up to ${restored} of the packages.`);
      }
      if (wasUntouched) this.homeClock = await readChangeClock(folders.root);
      if (fetches && (await fetchWithoutCode(this.#run, this.#network, sandbox, step, store)))
        await this.#seal(join(folders.home, store.folder));
    });
  }

  /** Starts to save what an install that passed has downloaded. Later steps do not wait for that. */
  afterInstall(): void {
    const store = this.#store;
    if (this.#state !== 'in-use') return;
    if (store.kind === 'confirmed')
      this.#confirm = () => this.#try('saved', SAVE_MS, (signal) => this.#saveConfirmed(store, signal));
    if (store.kind !== 'verified') return;
    this.#saved ??= this.#try('saved', SAVE_MS, async (signal) => {
      const harvest = {
        archives: store.archives,
        home: openTree(this.#run.folders.home),
        earlier: this.#pack && { pack: this.#pack, served: this.#served },
        hosts: this.#hosts(),
        maxBytes: this.#maxBytes,
        onTooLarge: () => this.#noteTooLarge(),
        signal,
      };
      if (await saveArchives(this.#entries.path, harvest)) await this.#entries.publish(signal);
    });
  }

  /** Before the work folders go. */
  async close(): Promise<void> {
    this.#unwanted.abort();
    await this.#confirm?.();
    await Promise.all([this.#restored, this.#saved]);
    await this.#pack?.file.close().catch(() => undefined);
  }

  async #restore(signal: AbortSignal): Promise<number> {
    const store = this.#store;
    const pack = (this.#pack = await this.#entries.find(store.kind === 'verified', signal));
    if (pack === undefined) return 0;
    if (store.kind !== 'verified') {
      const folder = join(this.#ready, store.folder);
      if (!(await unsealStore(pack, folder, signal))) return 0;
      if (store.kind === 'confirmed') return store.downloads(openTree(folder)).length;
      return store.countIn?.(openTree(folder)) ?? store.packages;
    }
    this.#served = await unpackArchives(pack, store.archives, this.#ready, signal);
    return this.#served.size;
  }

  /** A run that got further than the one that made the entry has more downloads, and makes it anew. */
  async #saveConfirmed(store: ConfirmedStore, signal: AbortSignal): Promise<void> {
    const { folders, runner } = this.#run;
    const folder = realPath(join(folders.home, store.folder));
    if (folder === undefined || !isInside(realPath(folders.disk) ?? '', folder)) return;
    const downloads = store.downloads(openTree(folder));
    if (downloads.length <= (this.#wasRestored ? ((await this.#restored) ?? 0) : 0)) return;
    const { ledger } = this.#network;
    const policy = this.#network.policyFor({ ...this.step, action: 'install' });
    const registry = openRegistryClient({ step: this.step.id, policy, ledger, upstream: runner.upstream, signal });
    const target = join(folders.root, 'confirmed', this.step.id);
    // The rest is for the entry's headers and padding.
    const confirmation = {
      store: openTree(folder),
      registry,
      target,
      maxBytes: Math.floor(this.#maxBytes * 0.9),
      signal,
    };
    const { count, isCut } = await copyConfirmed(downloads, confirmation).finally(() => registry.close());
    if (isCut) this.#noteTooLarge();
    if (count > 0) await this.#seal(target);
  }

  async #seal(folder: string): Promise<void> {
    const seal = { folder, managerVersion: this.#managerVersion, hosts: this.#hosts(), maxBytes: this.#maxBytes };
    // The install waits, since its scripts could change the store.
    await this.#try('saved', SAVE_MS, async (signal) => {
      if (!(await sealStore(this.#entries.path, { ...seal, signal }))) this.#noteTooLarge();
      this.#saved = this.#try('saved', SAVE_MS, (later) => this.#entries.publish(later));
    });
  }

  #noteTooLarge(): void {
    const message = `Packages are left out of the cache for their size: it takes ${formatSize(this.#maxBytes)} of one install. That costs only time.`;
    const help = 'To cache more, raise --max-size (in the Action: max-size).';
    this.#run.recorder.notices([{ code: 'cache-too-large', level: 'info', message, help }]);
  }

  #moveIn(): void {
    // A store's index may still be that of an earlier project.
    moveInto(this.#ready, this.#run.folders.home, this.#store.kind === 'prefetched' && this.step.isIndependent);
  }

  #point(): void {
    if (this.#store.pointers === undefined) return;
    const folder = join(this.#run.folders.root, 'pointers');
    writeBelow(folder, this.#store.pointers);
    moveInto(folder, this.#run.folders.home);
    this.pointers = Object.keys(this.#store.pointers);
  }

  /** What a cold install would have connected to, apart from its scripts. */
  #hosts(): PackIndex['hosts'] {
    const own = this.#network.ledger.network.connections
      .filter(({ step, decision, origin }) => step === this.step.id && decision === 'allowed' && !origin?.script)
      .map(({ host, port, group }) => ({
        host,
        port,
        named: this.#key.names({ host, port }),
        usual: this.step.project?.registryGroups.includes(group ?? '') || this.#key.configures({ host, port }),
      }));
    const all = [...(this.#wasRestored ? this.#inheritedHosts() : []), ...own];
    return [...new Map(all.map((one) => [`${one.host}:${one.port}`, one])).values()];
  }

  /** A host other than a registry may be one that only the head calls, and the base must not inherit it. */
  #wouldBlurComparison(): boolean {
    const { request } = this.#run;
    const compares = request.base !== undefined || request.baseOf !== undefined;
    return compares && this.#inheritedHosts().some(({ usual }) => !usual);
  }

  // An entry for another lockfile may have hosts that only that lockfile named.
  #inheritedHosts(): PackIndex['hosts'] {
    return (this.#pack?.index.hosts ?? []).filter((one) => !one.named || this.#key.names(one));
  }

  #keyNow(): Key {
    const { target, scenario, access, runner, folders } = this.#run;
    return keyOf(this.#store, {
      target: target.url,
      command: this.step.command ?? '',
      directory: this.step.directory,
      scenario: scenarioFor({ ...scenario, network: this.#network.settings }, this.step),
      staged: access.home.files,
      runnerSettings: runner.settings,
      repo: openTree(folders.repo),
      home: this.#withoutPointers(openTree(folders.home)),
    });
  }

  // Another project's cache may have written the same ones by now.
  #withoutPointers(home: Tree): Tree {
    const readBytes: Tree['readBytes'] = (path, limit) => {
      const bytes = home.readBytes(path, limit);
      return bytes?.toString() === this.#store.pointers?.[path] ? undefined : bytes;
    };
    return { ...home, readBytes };
  }

  async #try<T>(
    verb: 'read' | 'used' | 'saved',
    ms: number,
    work: (signal: AbortSignal) => Promise<T>,
    ...others: AbortSignal[]
  ): Promise<T | undefined> {
    const ends = [this.#run.halt.signal, ...others];
    const late = new AbortController();
    const timer = Number.isFinite(ms) ? setTimeout(() => late.abort(), ms) : undefined;
    try {
      return await work(AbortSignal.any([...ends, late.signal]));
    } catch (error) {
      if (ends.some(({ aborted }) => aborted)) return undefined;
      const cause = late.signal.aborted ? `it took over ${ms / 1000} s` : messageOf(error);
      const message = `The package cache could not be ${verb}, which costs only time: ${cause}`;
      this.#run.recorder.notices([{ code: 'cache', level: 'info', message }]);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
