import { dnsPacket } from '../process/libraries.ts';
import { canonicalHost, inDomain } from '../text/host-name.ts';

const MAX_NAMES = 65_536;
const NO_SUCH_NAME = 3;

/** The sandbox's DNS. Each name gets a loopback address of its own, so a connection's address names its host. */
export class NameTable {
  readonly #addresses = new Map<string, string>();
  readonly #hosts = new Map<string, string>();
  readonly #local = new Map<string | undefined, string>();
  #issued = 0;

  addLocal(name: string, address: string): void {
    this.#local.set(canonicalHost(name), address);
  }

  hostAt(address: string): string | undefined {
    return this.#hosts.get(address);
  }

  /** No query is ever forwarded. Undefined for bytes that are no query. */
  answer(packet: Buffer): { reply: Buffer; host?: string } | undefined {
    const { decode, encode, RECURSION_AVAILABLE, RECURSION_DESIRED } = dnsPacket;
    try {
      const { id, type, questions = [] } = decode(packet);
      const [question] = questions;
      if (type !== 'query' || question === undefined) return undefined;
      const host = canonicalHost(question.name);
      const exists = host !== undefined && !inDomain(host, 'invalid') && !inDomain(host, 'arpa');
      const local = exists && (inDomain(host, 'localhost') ? '127.0.0.1' : this.#local.get(host));
      const data = exists && question.type === 'A' ? local || this.#addressOf(host) : undefined;
      const reply = encode({
        id,
        type: 'response',
        flags: RECURSION_DESIRED | RECURSION_AVAILABLE | (exists ? 0 : NO_SUCH_NAME),
        questions: [question],
        answers: data === undefined ? [] : [{ type: 'A', name: question.name, ttl: 60, data }],
      });
      return { reply, host: exists && !local ? host : undefined };
    } catch {
      return undefined;
    }
  }

  #addressOf(host: string): string {
    // 127.128.0.0/9, clear of the low addresses that tests use for their own servers.
    const serial = this.#addresses.has(host) ? 0 : (this.#issued++ % 0x7f_fffe) + 1;
    const address = this.#addresses.get(host) ?? `127.${128 + (serial >> 16)}.${(serial >> 8) & 255}.${serial & 255}`;
    // Set anew, so that the name longest unused is the first to go.
    this.#addresses.delete(host);
    this.#addresses.set(host, address);
    this.#hosts.set(address, host);
    if (this.#addresses.size > MAX_NAMES) this.#forgetOldest();
    return address;
  }

  #forgetOldest(): void {
    for (const [host, address] of this.#addresses) {
      this.#addresses.delete(host);
      this.#hosts.delete(address);
      if (this.#addresses.size <= MAX_NAMES * 0.9) return;
    }
  }
}
