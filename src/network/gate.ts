import type { Socket as DatagramSocket } from 'node:dgram';
import type { Server, Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../errors/errors.ts';
import { type Arrival, admit, type Caller, type StepGrant } from './admission.ts';
import type { Dialers } from './allowed-connection.ts';
import type { Ledger } from './ledger.ts';
import { NameTable } from './names.ts';
import { opensLoopback } from './policy.ts';
import { readProxyRequest } from './proxy-request.ts';

export type { Caller, StepGrant };
type Identify = (client: Socket) => Promise<Caller | undefined>;

/** Decides, records and carries every connection that leaves one scenario's sandbox. */
export class Gate {
  /** Settles with the cause if the gate itself breaks. The connection at hand is dropped. */
  readonly failed: Promise<string>;
  readonly #names = new NameTable();
  readonly #ledger: Ledger;
  readonly #dialers: Dialers;
  /** Each running step's open connections, with a promise that each is counted. */
  readonly #grants = new Map<StepGrant, Map<Socket, Promise<void>>>();
  readonly #arriving = new Set<Promise<void>>();
  #fail: (cause: string) => void = () => undefined;
  #accepted = 0;

  constructor(ledger: Ledger, dialers: Dialers) {
    this.#ledger = ledger;
    this.#dialers = dialers;
    this.failed = new Promise((resolve) => (this.#fail = resolve));
  }

  /** Takes over sockets that were bound inside the sandbox. */
  listen(dns: DatagramSocket, servers: Server[], identify: Identify): void {
    dns.on('message', (packet, from) => {
      const answer = this.#names.answer(packet);
      const running = this.#suspects().map(({ step }) => step);
      if (answer?.host !== undefined) this.#ledger.lookedUp(running, answer.host);
      if (answer && from.port > 0) dns.send(answer.reply, from.port, from.address, () => undefined);
    });
    for (const server of servers) {
      this.#serve(server, (client) => {
        const arriving = this.#arrive(client, identify).finally(() => this.#arriving.delete(arriving));
        this.#arriving.add(arriving);
        return arriving;
      });
    }
  }

  /** Serves one step as an HTTP proxy, where there is no sandbox to catch its connections. */
  listenAsProxy(server: Server, grant: StepGrant): void {
    this.#serve(server, async (client) => {
      const request = await readProxyRequest(client);
      if (request) this.#admit({ client, ...request, grant });
      else client.destroy();
    });
  }

  /** Has a name resolve to an address of the sandbox's own loopback. */
  addName(name: string, address: string): void {
    this.#names.addLocal(name, address);
  }

  /** The name that a step resolved to this loopback address. */
  hostAt(address: string): string {
    return this.#names.hostAt(address.replace('::ffff:', '')) ?? 'localhost';
  }

  open(grant: StepGrant): void {
    this.#grants.set(grant, new Map());
  }

  /** Call once the step's processes are gone. When it returns, all that they tried is in the ledger. */
  async close(grant: StepGrant): Promise<void> {
    // What still waits in the kernel's queue must not be taken for the next step's.
    for (let seen = -1, turns = 0; seen !== this.#accepted && turns < 5000; turns++) {
      seen = this.#accepted;
      await nextTurn();
      await nextTurn();
    }
    await Promise.allSettled(this.#arriving);
    const clients = this.#grants.get(grant) ?? new Map<Socket, Promise<void>>();
    this.#grants.delete(grant);
    for (const client of clients.keys()) client.destroy();
    await Promise.all(clients.values());
  }

  #suspects(): StepGrant[] {
    const all = [...this.#grants.keys()];
    return all.every(({ isService }) => isService) ? all : all.filter(({ isService }) => !isService);
  }

  #serve(server: Server, accept: (client: Socket) => Promise<void>): void {
    // A server that came over IPC has no options of its own.
    Object.assign(server, { allowHalfOpen: true, pauseOnConnect: true, noDelay: true });
    server.on('connection', (client) => {
      this.#accepted++;
      accept(client.on('error', () => client.destroy())).catch((error: unknown) => {
        client.destroy();
        this.#fail(`the gate failed: ${messageOf(error)}`);
      });
    });
  }

  async #arrive(client: Socket, identify: Identify): Promise<void> {
    const grants = this.#suspects();
    const latest = grants.at(-1);
    const port = client.localPort ?? 0;
    const host = this.hostAt(client.localAddress ?? '');
    // A call to the sandbox's own loopback is no network evidence.
    if (!latest || (host === 'localhost' && !opensLoopback(latest.policy, port))) return void client.resetAndDestroy();
    const caller = await identify(client);
    // While an app runs beside a step, neither may borrow the other's network.
    const suspects = caller ? [] : grants;
    this.#admit({ client, asked: { host, port }, clientKind: 'direct', grant: latest, ...caller, suspects });
  }

  #admit(arrival: Arrival): void {
    const { client, grant } = arrival;
    const clients = this.#grants.get(grant);
    if (clients === undefined) return void client.destroy();
    const counted = admit(arrival, this.#ledger, this.#dialers).then(() => void clients.delete(client));
    clients.set(client, counted);
  }
}
