import { mkdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { excerptOf } from '../../evidence/excerpt.ts';
import type { ServiceReason } from '../../evidence/reason.ts';
import type { ServiceRecord } from '../../evidence/record.ts';
import { StepLog } from '../../evidence/step-log.ts';
import { removeTree } from '../../files/remove.ts';
import type { Tree } from '../../files/tree.ts';
import type { Snapshots } from '../../resources/snapshot/snapshots.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import type { ScenarioRun } from '../context.ts';
import { resultOfError } from '../outcome.ts';
import type { Sandboxes } from '../sandboxes.ts';
import type { StepResult } from '../steps/types.ts';
import { serverCheckpoints } from './checkpoints.ts';
import { stageInitScripts } from './init-scripts.ts';
import { Server } from './server.ts';
import type { SuppliedService } from './supply.ts';

interface Entry {
  supplied: SuppliedService;
  record: ServiceRecord;
  log?: StepLog;
  server?: Server;
  /** Settles when it serves, or with why it does not. */
  started?: Promise<StepResult | undefined>;
  death?: StepResult;
  /** A step has waited for it. Only from then on is its death a step's failure, and its data part of a checkpoint. */
  isReliedOn?: boolean;
  checkpoints?: Omit<Snapshots, 'dispose'>;
}

/** The services of one attempt. */
export class Servers {
  readonly #run: ScenarioRun;
  readonly #tree: Tree;
  readonly #sandboxes: Sandboxes;
  readonly #entries: Entry[];
  #isClosed = false;
  #die: (result: StepResult) => void = () => undefined;
  /** Settles if one that steps rely on ends by itself. */
  readonly died: Promise<StepResult> = new Promise((resolve) => (this.#die = resolve));

  constructor(run: ScenarioRun, tree: Tree, sandboxes: Sandboxes, supplied: SuppliedService[]) {
    this.#run = run;
    this.#tree = tree;
    this.#sandboxes = sandboxes;
    this.#entries = supplied.map((one) => ({ supplied: one, record: one.record }));
  }

  /** Those that steps rely on, as a checkpoint takes them. */
  get data(): { name: string; handler: Omit<Snapshots, 'dispose'> }[] {
    return this.#reliedOn.map((entry) => {
      const { name } = entry.record;
      const context = { name, folder: this.#folder(name), store: this.#store(name), signal: this.#run.halt.signal };
      return { name, handler: (entry.checkpoints ??= serverCheckpoints(entry.server as Server, context)) };
    });
  }

  /** Starts those that have not been started, side by side. */
  start(names: string[]): void {
    for (const entry of this.#named(names)) entry.started ??= this.#start(entry).catch(resultOfError);
  }

  /** Returns how the first failed, as soon as one has. */
  async whenReady(names: string[], onReady: (record: ServiceRecord) => void): Promise<StepResult | undefined> {
    this.start(names);
    let fail: (result: StepResult) => void;
    const failed = new Promise<StepResult>((resolve) => (fail = resolve));
    const all = this.#named(names).map(async (entry) => {
      const failure = (await entry.started) ?? entry.death;
      if (failure) return fail(failure);
      entry.isReliedOn = true;
      onReady(entry.record);
    });
    return Promise.race([failed, Promise.all(all).then(() => undefined)]);
  }

  /** The result for a wait that is given up. */
  notReady(names: string[], ms: number): StepResult {
    const entries = this.#named(names);
    const entry = entries.find(({ record }) => record.readyMs === undefined) ?? (entries[0] as Entry);
    const { name: service, type } = entry.supplied.service;
    return this.#fail(entry, { code: 'service-not-ready', service, title: TYPES[type].title, ms });
  }

  /** The death of one that steps rely on, even if it is only now under way. */
  async findDeath(): Promise<StepResult | undefined> {
    const used = this.#reliedOn;
    await Promise.all(used.map(async ({ server }) => server?.check()));
    return used.find(({ death }) => death)?.death;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(
      this.#entries.map(async ({ record, server, started }) => {
        await server?.stop();
        await started;
        if (started)
          await Promise.all([this.#folder(record.name), this.#store(record.name)].map((path) => removeTree(path)));
      }),
    );
    for (const { log } of this.#entries) log?.close();
  }

  get #reliedOn(): Entry[] {
    return this.#entries.filter(({ isReliedOn }) => isReliedOn);
  }

  #named(names: string[]): Entry[] {
    return this.#entries.filter(({ record }) => names.includes(record.name));
  }

  #folder(name: string): string {
    return join(this.#run.folders.scratch, 'services', name);
  }

  #store(name: string): string {
    return join(this.#run.folders.stores, '_services', name);
  }

  async #start(entry: Entry): Promise<StepResult | undefined> {
    const { scenario, recorder, redactor } = this.#run;
    const { service, lack } = entry.supplied;
    if (lack) return this.#fail(entry, lack);
    const sandbox = await this.#sandboxes.open();
    await addHostNames(sandbox, service);
    if (this.#isClosed) return undefined;

    const began = performance.now();
    const path = posix.join(scenario.name, 'logs', 'services', `${service.name}.log`);
    // That of an earlier attempt.
    rmSync(join(recorder.runDir, path), { force: true });
    entry.log = new StepLog(join(recorder.runDir, path), redactor.with(ownSecrets(service)), () => undefined);
    this.#record(entry, { log: path });
    const folder = this.#folder(service.name);
    mkdirSync(folder, { recursive: true });
    const server = (entry.server = new Server(this.#run, sandbox, entry.supplied, folder, entry.log));
    void server.died.then((why) => {
      entry.death = this.#fail(entry, why);
      if (entry.isReliedOn) this.#die(entry.death);
    });
    const why = await server.start(stageInitScripts(service, this.#tree, folder));
    if (this.#isClosed) return undefined;
    if (why) return entry.death ?? this.#fail(entry, why);
    this.#record(entry, { readyMs: Math.round(performance.now() - began) });
    return undefined;
  }

  #record(entry: Entry, facts: Partial<ServiceRecord>): void {
    entry.record = { ...entry.record, ...facts };
    this.#run.recorder.facts({ services: this.#entries.map(({ record }) => record) });
  }

  #fail(entry: Entry, why: ServiceReason): StepResult {
    this.#record(entry, { failed: true });
    const status =
      why.code === 'service-fetch-not-allowed' ? 'blocked' : why.code === 'service-not-fetched' ? 'crashed' : 'failed';
    const end = excerptOf(entry.log?.tail ?? '');
    const excerpt = end.length > 0 ? [`The log of the service ${why.service} ends:`, ...end] : [];
    return { status, why, service: why.service, excerpt };
  }
}

async function addHostNames(sandbox: Sandbox, service: Service): Promise<void> {
  const { name, aliases = [], type, port, webPort, innerPort = TYPES[type].port } = service;
  const inner = [
    [innerPort, port],
    [port, port],
    [TYPES[type].webPort, webPort],
  ];
  const ports = [...new Map(inner.filter((pair): pair is [number, number] => pair.every(Boolean)))];
  await sandbox.addHostNames?.(
    [name, ...aliases],
    ports.map(([from, to]) => ({ port: from, to })),
  );
}

/** A password that is also the user's or the type's name would mask half of the log. */
function ownSecrets({ name, type, user, database, password, rootPassword }: Service): string[] {
  const plain = [name, type, user, database, 'password', 'root'];
  return [password, rootPassword].filter((secret): secret is string => secret !== undefined && !plain.includes(secret));
}
