import type { Connection, ScenarioRecord } from '../evidence/record.ts';

export type Attempt = Omit<Connection, 'count' | 'bytesSent' | 'bytesReceived'>;

// For each decision, so that a flood of denials cannot push an allowed host off the list.
const MAX_ENTRIES = 1000;
const MAX_LOOKUPS = 200;

/** Sums the gate's events. */
export class Ledger {
  readonly network: ScenarioRecord['network'];
  readonly #entries = new Map<string, Connection>();
  readonly #listed = { allowed: 0, denied: 0, faked: 0 };
  readonly #lookups = new Map<string, { step: string; host: string; askers: string[] }>();
  readonly #connected = new Set<string>();
  readonly #advice = new Map<string, string | undefined>();

  constructor(network: ScenarioRecord['network']) {
    this.network = network;
  }

  /** The entry that counts this attempt. Its caller adds the bytes. */
  count(attempt: Attempt): Connection {
    const { step, host, port, group, decision, origin } = attempt;
    const key = `${step} ${host} ${port} ${decision} ${origin?.package} ${origin?.script} ${origin?.process}`;
    const entry = this.#entries.get(key) ?? { ...attempt, count: 0, bytesSent: 0, bytesReceived: 0 };
    this.#takeAdvice(entry);
    if (entry.count++ === 0) this.#list(key, entry);
    for (const [name, lookup] of this.#lookups) {
      if (lookup.host !== host || !lookup.askers.includes(step)) continue;
      this.#lookups.delete(name);
      this.#listLookups();
    }
    if (decision === 'allowed' && group !== null && !this.network.hostGroups.includes(group)) {
      this.network.hostGroups.push(group);
    }
    return entry;
  }

  /** For hosts that should not be opened whole: their denials, past and future, get `help` in place of their grant. */
  advise(steps: string[], hosts: string[], help: string | undefined): void {
    for (const step of steps) for (const host of hosts) this.#advice.set(`${step} ${host}`, help);
    for (const entry of this.network.connections) this.#takeAdvice(entry);
  }

  hasAdvice(step: string, host: string): boolean {
    return this.#advice.has(`${step} ${host}`);
  }

  /** A query does not tell which of the running steps sent it. It is listed under the latest until one of them connects. */
  lookedUp(askers: string[], host: string): void {
    const step = askers.at(-1);
    if (step === undefined || askers.some((asker) => this.#connected.has(`${asker} ${host}`))) return;
    const key = `${step} ${host}`;
    if (this.#lookups.has(key)) return;
    if (this.#lookups.size >= MAX_LOOKUPS) {
      this.network.unlistedLookups = (this.network.unlistedLookups ?? 0) + 1;
      return;
    }
    this.#lookups.set(key, { step, host, askers });
    this.#listLookups();
  }

  #takeAdvice(entry: Connection): void {
    const key = `${entry.step} ${entry.host}`;
    if (entry.decision !== 'denied' || !entry.grant || !this.#advice.has(key)) return;
    entry.grant = undefined;
    entry.help = this.#advice.get(key);
  }

  #listLookups(): void {
    this.network.lookups = [...this.#lookups.values()].map(({ step, host }) => ({ step, host }));
  }

  #list(key: string, entry: Connection): void {
    if (this.#listed[entry.decision]++ >= MAX_ENTRIES) {
      this.network.unlisted++;
      return;
    }
    this.#entries.set(key, entry);
    this.#connected.add(`${entry.step} ${entry.host}`);
    this.network.connections.push(entry);
  }
}
