import type { Gate } from '../network/gate.ts';
import type { Endpoint } from '../network/policy.ts';
import type { RefusedDialReader } from './refused-dials.ts';
import { readTcpTable } from './sockets.ts';

const POLL_MS = 1000;

/** `isShared`: a step runs beside a launched app, so the dial may be either's. */
type Listener = (refused: (Endpoint & { isShared: boolean })[], isLast: boolean) => Promise<void>;

/** Tells the running steps, each second, of the dials that were refused on their loopback. Who dialled is not known. */
export class DialWatch {
  readonly #reader: RefusedDialReader;
  readonly #gate: Pick<Gate, 'hostAt'>;
  readonly #bridgePid: number;
  readonly #listeners = new Set<Listener>();
  #timer: NodeJS.Timeout | undefined;

  constructor(reader: RefusedDialReader, gate: Pick<Gate, 'hostAt'>, bridgePid: number) {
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

  /** The ports on which a server listens, or had a connection within the last minute. */
  async servedPorts(): Promise<Set<number>> {
    const tables = await Promise.all([readTcpTable(this.#bridgePid, 'tcp'), readTcpTable(this.#bridgePid, 'tcp6')]);
    // A closed connection lingers on either of its sides, with no inode.
    return new Set(
      tables.flat().flatMap((one) => (one.inode === '0' ? [one.localPort, one.remotePort] : one.localPort)),
    );
  }

  close(): void {
    clearInterval(this.#timer);
    this.#reader.close();
  }

  async #poll(leaving?: Listener): Promise<void> {
    const dials = await this.#reader.read();
    const isShared = this.#listeners.size > 1;
    const refused = dials.map(({ address, port }) => ({ host: this.#gate.hostAt(address), port, isShared }));
    await Promise.all([...this.#listeners].map((listener) => listener(refused, listener === leaving)));
  }
}
