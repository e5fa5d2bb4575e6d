import type { Gate } from '../network/gate.ts';
import type { Endpoint } from '../network/policy.ts';
import type { DialReader } from './dial-reader.ts';
import { readTcpTable } from './sockets.ts';

const POLL_MS = 1000;

export interface Dial extends Endpoint {
  isRefused: boolean;
  /** A step runs beside a launched app, so it may be either's. */
  isShared: boolean;
}

type Listener = (dials: Dial[], isLast: boolean) => Promise<void>;

/** Tells the running steps, each second, of the dials on their loopback. Who dialled is not known. */
export class DialWatch {
  readonly #reader: DialReader;
  readonly #gate: Pick<Gate, 'hostAt'>;
  readonly #bridgePid: number;
  readonly #listeners = new Set<Listener>();
  #timer: NodeJS.Timeout | undefined;

  constructor(reader: DialReader, gate: Pick<Gate, 'hostAt'>, bridgePid: number) {
    this.#reader = reader;
    this.#gate = gate;
    this.#bridgePid = bridgePid;
  }

  /** Tells of dials from now on, and a last time when the returned function is called. */
  async watch(listener: Listener): Promise<() => Promise<void>> {
    await this.#poll();
    this.#listeners.add(listener);
    this.#timer ??= setInterval(() => void this.#poll(), POLL_MS).unref();
    return async () => {
      await this.#poll(listener);
      this.#listeners.delete(listener);
    };
  }

  async listeningPorts(): Promise<number[]> {
    const tables = await Promise.all([readTcpTable(this.#bridgePid, 'tcp'), readTcpTable(this.#bridgePid, 'tcp6')]);
    // What listens on 127.127.0.0/24 answers only under a service's name.
    const isForward = (local: string): boolean => /007F7F$|^7F7F00/.test(local);
    return tables
      .flat()
      .flatMap(({ listening, local, localPort }) => (listening && !isForward(local) ? localPort : []));
  }

  close(): void {
    clearInterval(this.#timer);
    this.#reader.close();
  }

  async #poll(leaving?: Listener): Promise<void> {
    const seen = await this.#reader.read();
    const isShared = this.#listeners.size > 1;
    const dials = seen.map(({ address, ...rest }) => ({ host: this.#gate.hostAt(address), ...rest, isShared }));
    await Promise.all([...this.#listeners].map((listener) => listener(dials, listener === leaving)));
  }
}
