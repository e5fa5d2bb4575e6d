import { join } from 'node:path';
import { ConfirmedCopies } from '../../cache/confirmed.ts';
import type { CacheEntries } from '../../cache/entries.ts';
import type { PackIndex } from '../../cache/pack.ts';
import { sealStore } from '../../cache/prefetched.ts';
import { saveArchives } from '../../cache/verified.ts';
import type { ConfirmedStore, VerifiedStore } from '../../ecosystems/common/package-store.ts';
import { isInside, realPath } from '../../files/paths.ts';
import { openTree } from '../../files/tree.ts';
import { openRegistryClient } from '../../network/client.ts';
import { formatSize } from '../../text/units.ts';
import { tryCache } from './best-effort.ts';
import { Downloaders } from './downloaders.ts';
import type { CachedInstall } from './install.ts';
import type { Restored } from './restore.ts';

/** The rest of the size cap is left for evidence and other entries. */
const SHARE_OF_CAP = 0.8;
/** The rest of an entry is for its headers and padding. */
const SHARE_OF_ENTRY = 0.9;

/** Makes one install's entry, as far as it can while steps run. */
export class CacheSaver {
  readonly maxBytes: number;
  readonly downloaders = new Downloaders();
  managerVersion = '';
  readonly #install: CachedInstall;
  readonly #entries: CacheEntries;
  readonly #hosts: () => PackIndex['hosts'];
  #saved: Promise<unknown> | undefined;
  #afterSteps: (() => Promise<unknown>) | undefined;

  constructor(install: CachedInstall, entries: CacheEntries, sizeCap: number, hosts: () => PackIndex['hosts']) {
    this.maxBytes = Math.floor(sizeCap * SHARE_OF_CAP);
    this.#install = install;
    this.#entries = entries;
    this.#hosts = hosts;
  }

  /** Returns once the folder is copied, and so may change. The digest and the upload follow by themselves. */
  saveFolder(folder: string, downloadedBy?: PackIndex['downloadedBy']): Promise<void> {
    const { run } = this.#install;
    const { managerVersion, maxBytes } = this;
    return new Promise((onCopied) => {
      const seal = { folder, managerVersion, hosts: this.#hosts(), downloadedBy, maxBytes, onCopied };
      this.#saved = tryCache(run, 'saved', async (signal) => {
        if (!(await sealStore(this.#entries.path, { ...seal, signal }))) this.noteTooLarge();
        await this.#entries.publish(signal);
      }).finally(onCopied);
    });
  }

  /** Starts to save what an install that passed has downloaded. `earlier` is the entry that served it. */
  afterInstall(earlier: Restored | undefined): void {
    const { store } = this.#install;
    if (this.#saved) return;
    if (store.kind === 'verified') this.#saved = this.#saveArchives(store, earlier);
    if (store.kind === 'confirmed') this.#saved = this.#confirm(store, earlier);
  }

  async finish(): Promise<void> {
    await this.#saved;
    await this.#afterSteps?.();
    await this.#saved;
  }

  noteTooLarge(): void {
    const message = `Packages are left out of the cache for their size: it takes ${formatSize(this.maxBytes)} of one install. That costs only time.`;
    const help = 'To cache more, raise --max-size (in the Action: max-size).';
    this.#install.run.recorder.notices([{ code: 'cache-too-large', level: 'info', message, help }]);
  }

  #saveArchives({ archives }: VerifiedStore, earlier: Restored | undefined): Promise<unknown> {
    const { run } = this.#install;
    return tryCache(run, 'saved', async (signal) => {
      const harvest = {
        archives,
        home: openTree(run.folders.home),
        earlier,
        hosts: this.#hosts(),
        maxBytes: this.maxBytes,
        onTooLarge: () => this.noteTooLarge(),
        signal,
      };
      if (await saveArchives(this.#entries.path, harvest)) await this.#entries.publish(signal);
    });
  }

  /** The install's downloads are confirmed while later steps run, and theirs after the last one. */
  #confirm(store: ConfirmedStore, earlier: Restored | undefined): Promise<unknown> {
    const { run, network, step } = this.#install;
    const { folders, runner } = run;
    const copies = new ConfirmedCopies(
      join(folders.root, 'confirmed', step.id),
      Math.floor(this.maxBytes * SHARE_OF_ENTRY),
    );
    let downloadedBy = earlier?.pack.index.downloadedBy;
    const copyNew = async (signal: AbortSignal): Promise<boolean> => {
      const folder = realPath(join(folders.home, store.folder));
      if (folder === undefined || !isInside(realPath(folders.disk) ?? '', folder)) return false;
      const downloads = store.downloads(openTree(folder));
      // A run that got further than the one that made the entry has more downloads, and makes it anew.
      if (downloads.length <= (earlier?.count ?? 0)) return false;
      const paths = downloads.map(({ path }) => path);
      downloadedBy = this.downloaders.sort(folder, paths, downloadedBy);
      const policy = network.policyFor({ ...step, action: 'install' });
      const { ledger } = network;
      const registry = openRegistryClient({ step: step.id, policy, ledger, upstream: runner.upstream, signal });
      await copies.add(downloads, openTree(folder), registry, signal).finally(() => registry.close());
      return true;
    };
    this.#afterSteps = async () => {
      if (!(await tryCache(run, 'saved', copyNew))) return;
      if (copies.isCut) this.noteTooLarge();
      if (copies.count > 0) await this.saveFolder(copies.folder, downloadedBy);
    };
    // What fails here is tried again at the end, and told then.
    return earlier ? Promise.resolve() : tryCache(run, 'saved', (signal) => copyNew(signal).catch(() => false));
  }
}
