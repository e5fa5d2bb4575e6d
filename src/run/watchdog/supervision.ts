import { posix } from 'node:path';
import { REGISTRY_GROUPS, SERVICE_GROUP } from '../../ecosystems/host-groups.ts';
import { TestCounter } from '../../ecosystems/test-counter.ts';
import { isTelemetryDenial } from '../../evidence/denials.ts';
import type { Connection, StepRecord } from '../../evidence/record.ts';
import { interceptorFor, type Endpoint, type HostPolicy } from '../../network/policy.ts';
import type { ProcessTree, Sandbox } from '../../sandbox/sandbox.ts';
import type { ScenarioRun } from '../context.ts';
import type { ActiveStep, StepResult, StepContext } from '../steps/types.ts';
import { CANCEL_GRACE_MS, stopTree } from '../stop.ts';
import { resultOfEnding } from './ending.ts';
import { LimitWatch } from './limit-watch.ts';
import { ServiceDials } from './service-dials.ts';
import { type WatchdogStop, Watchdog } from './watchdog.ts';

const READY_TIMEOUT_MS = 120_000;

type Context = Pick<StepContext, 'network' | 'reviewer' | 'wiring' | 'servers'>;

/** Runs a step's commands under one watchdog, and stops them when anything calls for it. */
export class Supervision {
  readonly watchdog: Watchdog;
  readonly #run: ScenarioRun;
  readonly #context: Context;
  readonly #step: ActiveStep;
  readonly #sandbox: Sandbox;
  readonly #settings: NonNullable<StepRecord['watchdog']>;
  readonly #limits: LimitWatch;
  readonly #dials: ServiceDials;
  /** Settles when the step must stop though its command has not ended. */
  readonly #interrupted: Promise<StepResult>;
  readonly #finished = new AbortController();
  readonly #tests = new TestCounter();
  /** The host groups that it was let through to. */
  readonly #reached = new Set<string | null>();
  #interruption: StepResult | undefined;
  #lastDenied: Connection | undefined;
  #unwatchDials: (() => Promise<void>) | undefined;

  constructor(run: ScenarioRun, context: Context, step: ActiveStep, sandbox: Sandbox) {
    const { halt, recorder } = run;
    const { id, log, denials } = step;
    const { silenceMs, wallClockMs, maxProcesses, maxDiskBytes, maxMemoryBytes, fatalPatterns, backoff } =
      run.scenario.watchdog;
    const launches = step.action === 'launch';
    const ms = step.timeoutMs ?? (launches ? READY_TIMEOUT_MS : undefined);
    this.#run = run;
    this.#context = context;
    this.#step = step;
    this.#sandbox = sandbox;
    this.#settings = {
      silenceTimeoutMs: silenceMs,
      wallClockCapMs: wallClockMs,
      stepTimeoutMs: ms,
      maxProcesses,
      maxDiskBytes,
      maxMemoryBytes,
    };
    recorder.stepFacts(id, { watchdog: this.#settings });
    this.#dials = new ServiceDials(step, context.network.missingServicePorts, (dial) =>
      this.watchdog.waitsForService(dial),
    );
    this.#finished.signal.onabort = recorder.follow(() => ({ type: 'step-facts', step: id, facts: denials.facts }));

    const timeout = ms === undefined ? undefined : ({ code: launches ? 'ready-timeout' : 'timeout', ms } as const);
    const paths = {
      cwd: posix.join(sandbox.repoDir, step.directory),
      denyRead: sandbox.denyRead,
      mayRefuseWrite: (path: string) => sandbox.mayRefuseWrite(path),
    };
    this.watchdog = new Watchdog(
      { silenceMs, timeout, fatalPatterns, backoff, paths },
      {
        say(line) {
          log.note(line);
          recorder.showWatchdog(id, line);
        },
        tests: step.action === 'test' ? this.#tests : undefined,
        denials,
      },
    );
    log.reader = {
      needs: (chunk) => this.watchdog.needs(chunk) || this.#dials.readsOutput,
      text: (text) => {
        this.watchdog.output(text);
        this.#dials.output(text);
      },
      gap: () => this.watchdog.gap(),
    };
    this.#limits = new LimitWatch(run.scenario.watchdog, step.disk, (trip) => this.watchdog.stop(trip));
    this.#interrupted = new Promise((resolve) => {
      const interrupt = (result: StepResult): void => {
        if (this.#interruption || this.watchdog.trip) return;
        this.watchdog.dispose();
        resolve((this.#interruption = result));
      };
      const onHalt = (): void =>
        typeof halt.cause === 'object'
          ? this.watchdog.stop(halt.cause)
          : interrupt({ status: 'cancelled', why: { code: 'cancelled' } });
      halt.signal.addEventListener('abort', onHalt, { signal: this.#finished.signal });
      if (halt.cause) onHalt();
      void this.watchdog.tripped.then((trip) => resolve(this.#resultOfTrip(trip)));
      void sandbox.lost.then((message) =>
        interrupt({ status: 'crashed', crash: 'sandbox', why: { code: 'sandbox-broke', message } }),
      );
      void context.servers.died.then(interrupt);
      void log.failed.then(({ code, message, help }) =>
        interrupt({ status: 'crashed', crash: 'storage', why: { code, reason: message, help } }),
      );
    });
  }

  get isStopping(): boolean {
    return this.watchdog.trip !== undefined || this.#run.halt.cause !== undefined;
  }

  /** `learns` is false for a command of Firstrun's own. */
  async start(
    script: string,
    directory: string,
    env: Record<string, string> = {},
    learns: boolean = this.#run.learns,
  ): Promise<ProcessTree> {
    const { scenario } = this.#run;
    const { network, wiring } = this.#context;
    const { id, action } = this.#step;
    const policy = { ...network.policyFor(this.#step), learns };
    const { dials } = this.#sandbox;
    this.#unwatchDials = dials && (await this.#dials.watch(dials, policy));
    const tree = await this.#sandbox.start({
      script,
      directory,
      env: { ...wiring.variablesOf(this.#step, this.#sandbox), ...network.variables(action, this.#sandbox), ...env },
      maxProcesses: scenario.watchdog.maxProcesses,
      grant: { step: id, policy, onConnection: (connection, asked) => this.#onConnection(connection, asked, policy) },
      onOutput: (chunk) => this.output(chunk),
    });
    this.watchdog.tree = tree;
    this.#dials.footprint = tree.footprint;
    return tree;
  }

  output(chunk: Buffer): void {
    this.watchdog.sawOutput();
    this.#step.log.output(chunk);
  }

  /** Waits for the tree's end, or ends it: on an interruption, or when `dismissed` settles. */
  async finish(tree: ProcessTree, dismissed?: Promise<StepResult>): Promise<StepResult> {
    const { request, halt } = this.#run;
    const { log, ignoresAFailure } = this.#step;
    const unwatch = this.#limits.watch(tree);
    const endings = [this.#interrupted, tree.ended.then(resultOfEnding), ...(dismissed ? [dismissed] : [])];
    const first = await Promise.race(endings).catch((error: unknown) => {
      unwatch();
      throw error;
    });
    const gone = await stopTree(tree, request.signal.aborted ? CANCEL_GRACE_MS : undefined).finally(unwatch);
    log.flush();
    this.watchdog.endOfOutput();
    await this.#unwatchDials?.();
    // Failures that a pass follows, with no exit code ignored, are a retry's or a test's own output.
    const { counts, endsInFailure } = this.#tests;
    const isMisread = first.exitCode === 0 && counts?.failed && !endsInFailure && !ignoresAFailure;
    if (first.exitCode !== undefined) await this.#limits.lastLook(halt.signal);
    if (!gone) log.note('A process outlived SIGKILL, and is no longer waited for.');
    // A trigger in the last lines counts too, or the verdict would depend on who was quicker.
    const { trip } = this.watchdog;
    const result = trip && first.status !== 'crashed' ? this.#resultOfTrip(trip) : (this.#interruption ?? first);
    const refusedDials = this.#dials.judge(result);
    // The step of an app that was ready has ended already.
    if (refusedDials) this.#run.recorder.stepFacts(this.#step.id, { refusedDials });
    return { ...result, tests: isMisread ? undefined : counts, refusedDials };
  }

  async run(script: string, directory: string, env?: Record<string, string>): Promise<StepResult> {
    return this.finish(await this.start(script, directory, env));
  }

  dispose(): void {
    this.watchdog.dispose();
    this.#finished.abort();
  }

  #onConnection(connection: Connection, asked: Endpoint, policy: HostPolicy): void {
    if (connection.decision === 'allowed') this.#noteDownload(connection);
    if (connection.decision !== 'denied' || connection.ignored) return;
    const denial = { operation: 'network-connect' as const, target: `${asked.host}:${asked.port}` };
    const isTelemetry = isTelemetryDenial(connection);
    const isListed = this.#context.network.ledger.network.unlisted === 0;
    if (connection.count === 1 && isListed && !isTelemetry) this.#run.recorder.showDenial(connection);
    if (!this.watchdog.trip) this.#lastDenied = connection;
    if (isTelemetry) this.watchdog.harmlessDenial(denial, 'gate');
    else this.watchdog.denial(denial, interceptorFor(policy, asked)?.backoff);
    if (this.#run.scenario.network.onDenial === 'fail')
      this.watchdog.stop({ trigger: 'sandbox-denial', why: { code: 'denied', ...denial } });
  }

  /** A step that reaches a package registry may install, whatever its label and however it hides the command. */
  #noteDownload({ group }: Connection): void {
    if (this.#reached.has(group)) return;
    this.#reached.add(group);
    const { recorder } = this.#run;
    const { id, action } = this.#step;
    const isRegistry = REGISTRY_GROUPS.includes(group ?? '');
    if (isRegistry || (action === 'install' && group !== SERVICE_GROUP)) recorder.facts({ dependencyNetwork: true });
    if (!isRegistry || this.#context.reviewer.hasReviewed(id)) return;
    recorder.facts({ installScripts: 'may-have-run' });
    const registries = [...this.#reached].filter((one) => REGISTRY_GROUPS.includes(one ?? ''));
    recorder.stepFacts(id, { notReviewed: registries.map((one) => `what it fetched from ${one}`) });
  }

  #resultOfTrip({ trigger, why }: WatchdogStop): StepResult {
    const memory = 'heldBytes' in why ? why : undefined;
    const result: StepResult = { status: 'failed', why, watchdog: { ...this.#settings, trigger, memory } };
    if (why.code !== 'denied') return result;
    const last = this.#lastDenied;
    return {
      ...result,
      why: { ...why, grant: last?.help, isTelemetry: last && isTelemetryDenial(last) },
      failFastTriggered: true,
      failFastTarget: why.target,
      failFastOperation: why.operation,
    };
  }
}
