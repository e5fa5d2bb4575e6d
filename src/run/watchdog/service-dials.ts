import type { RefusedDial } from '../../evidence/record.ts';
import { type Endpoint, type HostPolicy, isIgnored } from '../../network/policy.ts';
import type { Dial, DialWatch } from '../../sandbox/dial-watch.ts';
import type { Footprint } from '../../sandbox/footprint.ts';
import type { ServiceTypeName } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import type { ActiveStep, StepResult } from '../steps/types.ts';
import { logBlames } from './dial-blame.ts';
import { cpuTimeOf } from './process-use.ts';
import { WaitDetector } from './waiting.ts';

const MOST_LISTED = 20;
const RETRIED_MS = 1500;

/** One step's refused dials to the ports of services that nothing has started. */
export class ServiceDials {
  /** Where the CPU time is read. */
  footprint: Footprint | undefined;
  readonly #step: Pick<ActiveStep, 'ready' | 'log'>;
  readonly #ports: Map<number, ServiceTypeName>;
  readonly #onStuck: (dial: RefusedDial) => void;
  readonly #dials = new Map<string, RefusedDial>();
  readonly #waiting = new WaitDetector();
  readonly #started = performance.now();

  constructor(
    step: Pick<ActiveStep, 'ready' | 'log'>,
    ports: Map<number, ServiceTypeName>,
    onStuck: (dial: RefusedDial) => void,
  ) {
    this.#step = step;
    this.#ports = new Map(ports);
    this.#onStuck = onStuck;
    // Firstrun itself dials this one.
    if (step.ready) this.#ports.delete(Number(new URL(step.ready).port));
  }

  /** Counts until the returned function is called. */
  watch(watch: DialWatch, policy: HostPolicy): Promise<() => Promise<void>> {
    return watch.watch(async (dials, isLast) => {
      for (const dial of dials) {
        if (!dial.isRefused) this.#forget(dial.port);
        else if (isLocalName(dial.host) && !isIgnored(policy, dial, null)) this.#count(dial);
      }
      if (this.#dials.size === 0) return;
      // A server may listen on another address than the one that is dialled.
      for (const port of await watch.listeningPorts()) this.#forget(port);
      const now = this.#now();
      this.#waiting.tick(now, this.footprint ? cpuTimeOf(this.footprint) : 0);
      for (const [target, dial] of this.#dials)
        if (!isLast && this.#waiting.isStuckOn(target, now)) this.#onStuck(dial);
    });
  }

  /** Most steps dial no such port, and must not pay for this on every line. */
  get readsOutput(): boolean {
    return this.#dials.size > 0;
  }

  output(text: string): void {
    if (this.readsOutput) this.#waiting.output(text);
  }

  /** The dials, with those marked that most likely made the step end so. */
  judge({ status, exitCode, watchdog }: StepResult): RefusedDial[] | undefined {
    const trigger = watchdog?.trigger;
    const waited = trigger === 'service-missing' || trigger === 'silence' || trigger === 'wall-clock';
    const mayBeWhy = status === 'failed' && (waited || trigger === 'fatal-pattern' || (!trigger && exitCode !== 127));
    if (this.#dials.size === 0) return undefined;
    return [...this.#dials.values()].map((dial) => {
      const hung = waited && this.#waiting.dialledFor(targetOf(dial)) >= RETRIED_MS;
      return mayBeWhy && (hung || logBlames(dial, this.#now(), this.#step.log.longTail))
        ? { ...dial, isCause: true }
        : dial;
    });
  }

  #count({ host, port, isShared }: Dial): void {
    const [target, type, now] = [targetOf({ host, port }), this.#ports.get(port), this.#now()];
    if (type === undefined || (this.#dials.size >= MOST_LISTED && !this.#dials.has(target))) return;
    const { count = 0, firstAtMs = now } = this.#dials.get(target) ?? {};
    this.#dials.set(target, { host, port, type, title: TYPES[type].title, count: count + 1, firstAtMs, lastAtMs: now });
    if (!isShared) this.#waiting.dialled(target, now);
  }

  /** For a port that has a server after all, such as one that the step has started. */
  #forget(port: number): void {
    if (!this.#ports.delete(port)) return;
    for (const [target, dial] of this.#dials) if (dial.port === port) this.#dials.delete(target);
  }

  #now(): number {
    return Math.round(performance.now() - this.#started);
  }
}

function targetOf({ host, port }: Endpoint): string {
  return `${host}:${port}`;
}

/** Such as `localhost`, or a container's `db`. A name with a dot is a remote host's. */
function isLocalName(host: string): boolean {
  return !host.includes('.');
}
