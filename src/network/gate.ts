import type { Socket as DatagramSocket } from 'node:dgram';
import { setMaxListeners } from 'node:events';
import type { Server, Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Connection } from '../evidence/record.ts';
import type { Ledger } from './ledger.ts';
import { NameTable } from './names.ts';
import { carry } from './passage.ts';
import { decide, type Endpoint, type HostPolicy, type Refusal } from './policy.ts';
import { findRoute, type Resolver, systemResolver } from './route.ts';
import type { Upstream } from './upstream.ts';

/** A running step, as the gate knows it. */
export interface Pass {
  step: string;
  policy: HostPolicy;
  /** Called for each connection, with the entry that counted it. */
  onConnection(connection: Connection): void;
}

// A fatal access_denied alert. Clients show it, where a bare reset would look like a network fault.
const TLS_ACCESS_DENIED = Buffer.from([21, 3, 3, 0, 2, 2, 49]);

/** Decides, records and carries every connection that leaves one scenario's sandbox. */
export class Gate {
  readonly #names = new NameTable();
  readonly #ledger: Ledger;
  readonly #upstream: Upstream;
  readonly #resolver: Resolver;
  /** Each running step's open connections, with a promise that each is counted. */
  readonly #passes = new Map<Pass, Map<Socket, Promise<void>>>();
  #accepted = 0;

  constructor(ledger: Ledger, upstream: Upstream, resolver: Resolver = systemResolver) {
    this.#ledger = ledger;
    this.#upstream = upstream;
    this.#resolver = resolver;
  }

  /** Takes over sockets that were bound inside the sandbox. */
  listen(dns: DatagramSocket, servers: Server[]): void {
    dns.on('message', (packet, from) => {
      const answer = this.#names.answer(packet);
      const pass = [...this.#passes.keys()].at(-1);
      if (answer?.host !== undefined && pass) this.#ledger.lookedUp(pass.step, answer.host);
      if (answer && from.port > 0) dns.send(answer.reply, from.port, from.address, () => undefined);
    });
    for (const server of servers) {
      // A server that came over IPC has no options of its own.
      Object.assign(server, { allowHalfOpen: true, pauseOnConnect: true, noDelay: true });
      server.on('connection', (client) => this.#accept(client));
    }
  }

  open(pass: Pass): void {
    this.#passes.set(pass, new Map());
  }

  /** Call once the step's processes are gone. When it returns, all that they tried is in the ledger. */
  async close(pass: Pass): Promise<void> {
    // What still waits in the kernel's queue must not be taken for the next step's.
    for (let seen = -1, turns = 0; seen !== this.#accepted && turns < 5000; turns++) {
      seen = this.#accepted;
      await nextTurn();
      await nextTurn();
    }
    const clients = this.#passes.get(pass) ?? new Map<Socket, Promise<void>>();
    this.#passes.delete(pass);
    for (const client of clients.keys()) client.destroy();
    await Promise.all(clients.values());
  }

  #accept(client: Socket): void {
    this.#accepted++;
    client.on('error', () => client.destroy());
    const [pass] = this.#passes.keys();
    const port = client.localPort;
    const host = this.#names.hostAt(client.localAddress?.replace('::ffff:', '') ?? '') ?? 'localhost';
    const forwarded = pass?.policy.registries.some((registry) => registry.port === port);
    // A call to the sandbox's own loopback is no network evidence.
    if (!pass || port === undefined || (host === 'localhost' && !forwarded)) return void client.resetAndDestroy();
    this.#admit(client, { host, port }, pass);
  }

  #admit(client: Socket, asked: Endpoint, pass: Pass): void {
    const decision = decide(pass.policy, asked);
    const attempt = { step: pass.step, ...asked, group: decision.group };
    const gone = new AbortController();
    let allowed: Connection | undefined;
    let denied = false;

    const allow = (): Connection => {
      if (!allowed) pass.onConnection((allowed = this.#ledger.count({ ...attempt, decision: 'allowed' })));
      return allowed;
    };
    const refuse = ({ reason, help }: Pick<Refusal, 'reason' | 'help'>): void => {
      if (denied) return;
      denied = true;
      pass.onConnection(this.#ledger.count({ ...attempt, decision: 'denied', reason, help }));
      if (asked.port === 443) client.resume().end(TLS_ACCESS_DENIED);
      else client.resetAndDestroy();
    };

    const clients = this.#passes.get(pass);
    const counted = new Promise<void>((resolve) => {
      client.once('close', () => {
        gone.abort();
        const entry = denied ? allowed : allow();
        if (entry) entry.bytesSent += client.bytesRead;
        if (entry) entry.bytesReceived += client.bytesWritten;
        clients?.delete(client);
        resolve();
      });
    });
    clients?.set(client, counted);
    setMaxListeners(0, gone.signal);

    if (!decision.allowed) return refuse(decision);
    void carry({
      client,
      asked,
      signal: gone.signal,
      findRoute: () => findRoute(decision, this.#upstream, this.#resolver),
      allow,
      deny: (reason) => refuse({ reason }),
    });
  }
}
