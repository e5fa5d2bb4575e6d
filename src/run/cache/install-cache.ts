import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CacheEntries } from '../../cache/entries.ts';
import type { Key } from '../../cache/key.ts';
import { moveInto, writeBelow } from '../../cache/move-into.ts';
import type { Pack } from '../../cache/pack.ts';
import { isTooLarge } from '../../cache/prefetched.ts';
import type { PrefetchedStore } from '../../ecosystems/common/package-store.ts';
import { removeTree } from '../../files/remove.ts';
import type { PlannedStep } from '../../plan/types.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { changedSince, type ChangeClock, readChangeClock } from '../change-clock.ts';
import type { CacheRequest } from '../request.ts';
import type { ActiveStep } from '../steps/types.ts';
import type { EarlierFiles } from '../watchdog/disk-use.ts';
import { tryCache } from './best-effort.ts';
import { type FetchingStep, fetchWithoutCode, mayFetch } from './early-fetch.ts';
import { hostsOfInstall, sparedHosts, wouldBlurComparison } from './hosts.ts';
import { type CachedInstall, currentKey } from './install.ts';
import { type Restored, sparedFiles, unpackEntry } from './restore.ts';
import { CacheSaver } from './saver.ts';

/** Decides what the cache does for one install: serve it, fetch ahead of it, or stay out. */
export class InstallCache {
  /** What a retry compares HOME with. It moves past the packages' arrival, unless a step had changed HOME before. */
  homeClock: ChangeClock;
  /** The settings files that it has written into HOME. */
  pointers: string[] = [];
  readonly step: PlannedStep;

  readonly #install: CachedInstall;
  readonly #key: Key;
  readonly #saver: CacheSaver;
  /** Laid out as HOME is, out of the steps' sight. */
  readonly #ready: string;
  readonly #unwanted = new AbortController();
  readonly #restoring: Promise<Restored | undefined>;
  #pack: Pack | undefined;
  /** Set once HOME has the entry's packages. */
  #served: Restored | undefined;
  #state: 'waiting' | 'declined' | 'in-use' = 'waiting';
  #isFilledAhead = false;

  constructor(install: CachedInstall, { maxBytes, remote, clock }: CacheRequest & { clock: ChangeClock }) {
    const { run, step, store } = install;
    const key = currentKey(install);
    const entries = new CacheEntries(run.request.stateDir, key, remote);
    this.homeClock = clock;
    this.step = step;
    this.#install = install;
    this.#key = key;
    this.#saver = new CacheSaver(install, entries, maxBytes, () =>
      hostsOfInstall(install, key, sparedHosts(this.#served?.pack, key)),
    );
    this.#ready = join(run.folders.root, 'cached', step.id);
    const restore = async (signal: AbortSignal): Promise<Restored | undefined> => {
      this.#pack = await entries.find(store.kind === 'verified', signal);
      return this.#pack && unpackEntry(this.#pack, store, this.#ready, signal);
    };
    this.#restoring = tryCache(run, 'read', restore, this.#unwanted.signal);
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
    const { run, store } = this.#install;
    const step = { ...this.step, log, isFirstCommand: true };
    if (store.kind !== 'prefetched' || this.#isFilledAhead || !mayFetch(run, step, store)) return;
    await tryCache(run, 'used', async () => {
      const version = await provide();
      if (version === undefined || (await this.#restoredFor(version)) || this.#wasTooLarge()) return;
      this.#isFilledAhead = true;
      this.#point();
      const [folder, aside] = [join(run.folders.home, store.folder), join(this.#ready, store.folder)];
      try {
        await this.#fetch(step, sandbox, store);
      } finally {
        // The next project's entry must hold only its own packages.
        await removeTree(aside);
        mkdirSync(dirname(aside), { recursive: true });
        if (existsSync(folder)) renameSync(folder, aside);
      }
    });
  }

  /** Gives HOME the packages, and returns the files that the install is spared writing. The manager is there by now. */
  async beforeInstall(
    step: ActiveStep,
    sandbox: Sandbox,
    { managerVersion, hasApps }: { managerVersion: string; hasApps: boolean },
  ): Promise<EarlierFiles | undefined> {
    const { run, store } = this.#install;
    const { home, root } = run.folders;
    const restored = await this.#restoredFor(managerVersion);
    this.#state = 'declined';
    return tryCache(run, 'used', async () => {
      // An app could swap HOME's folders meanwhile, and an earlier step may have changed where packages come from.
      if (hasApps || currentKey(this.#install).name !== this.#key.name) return undefined;
      if (wouldBlurComparison(this.#install, sparedHosts(this.#pack, this.#key))) return undefined;
      if (this.#isFilledAhead) return { paths: this.#moveIn(), mostBytes: run.scenario.watchdog.maxDiskBytes };
      if (this.#wasTooLarge()) this.#saver.noteTooLarge();
      this.#state = 'in-use';
      const fetches = store.kind === 'prefetched' && !restored && mayFetch(run, step, store) && !this.#wasTooLarge();
      if (!restored && !fetches) return undefined;

      const wasUntouched = (await changedSince(this.homeClock, [['~', home]]).catch(() => ['~'])).length === 0;
      this.#point();
      const spared = restored && this.#serve(step, restored);
      if (wasUntouched) this.homeClock = await readChangeClock(root);
      if (!fetches) return spared;
      await this.#fetch(step, sandbox, store);
      // The step has seen the disk grow by these.
      return { paths: [join(home, store.folder)], mostBytes: 0 };
    });
  }

  /** For every command from the install on: the files that it is spared downloading into a store that all steps add to. */
  beforeCommand(step: PlannedStep): EarlierFiles | undefined {
    const { run, store } = this.#install;
    if (store.kind !== 'confirmed' || this.#state !== 'in-use') return undefined;
    const pack = this.#served?.pack;
    const paths = this.#saver.downloaders.start(step, pack?.index.downloadedBy);
    const folder = join(run.folders.home, store.folder);
    return (
      pack &&
      sparedFiles(
        pack,
        paths.map((path) => join(folder, path)),
      )
    );
  }

  /** Starts to save what an install that passed has downloaded. Later steps do not wait for that. */
  afterInstall(): void {
    if (this.#state === 'in-use') this.#saver.afterInstall(this.#served);
  }

  /** Before the work folders go. */
  async close(): Promise<void> {
    this.#unwanted.abort();
    await Promise.all([this.#restoring, this.#saver.finish()]);
    await this.#pack?.file.close().catch(() => undefined);
  }

  /** A whole store serves only the version of the manager that filled it. */
  async #restoredFor(managerVersion: string): Promise<Restored | undefined> {
    this.#saver.managerVersion = managerVersion;
    const restored = await this.#restoring;
    const filledBy = restored?.pack.index.seal?.managerVersion ?? managerVersion;
    return restored?.count && filledBy === managerVersion ? restored : undefined;
  }

  #wasTooLarge(): boolean {
    return this.#pack !== undefined && isTooLarge(this.#pack, this.#saver.maxBytes);
  }

  #serve({ id, log }: ActiveStep, restored: Restored): EarlierFiles {
    const { run, store } = this.#install;
    const hosts = sparedHosts(restored.pack, this.#key).map(({ host, port }) => ({ host, port }));
    this.#served = restored;
    run.recorder.emit({ type: 'cache-restored', cache: { step: id, restored: restored.count, hosts } });
    const moved = this.#moveIn();
    log.note(`Restored from the cache: up to ${restored.count} of the packages.`);
    // A confirmed store's files count command by command, and a cold install would have made no mirror.
    const counts = store.kind === 'prefetched' || (store.kind === 'verified' && !store.isCopied);
    return sparedFiles(restored.pack, counts ? moved : []);
  }

  /** The install waits for the copy, since its scripts could change the store. */
  async #fetch(step: FetchingStep, sandbox: Sandbox, store: PrefetchedStore): Promise<void> {
    const { run, network } = this.#install;
    if (await fetchWithoutCode(run, network, sandbox, step, store))
      await this.#saver.saveFolder(join(run.folders.home, store.folder));
  }

  #moveIn(): string[] {
    const { run, store, step } = this.#install;
    // A store's index may still be that of an earlier project.
    return moveInto(this.#ready, run.folders.home, store.kind === 'prefetched' && step.isIndependent);
  }

  #point(): void {
    const { run, store } = this.#install;
    if (store.pointers === undefined) return;
    const folder = join(run.folders.root, 'pointers');
    writeBelow(folder, store.pointers);
    moveInto(folder, run.folders.home);
    this.pointers = Object.keys(store.pointers);
  }
}
