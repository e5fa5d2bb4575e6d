import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Connection } from '../evidence/record.ts';
import type { Action, BackoffSettings } from '../scenario/scenario.ts';

/** Why a connection or a request is denied, and the scenario's line or the host grant that would allow it. */
export type Denial = { reason: string } & Pick<Connection, 'help' | 'grant' | 'clone'>;

/** Hosts for which something other than the scenario's host lists decides. Only `network.deny` outranks it. */
export interface HostInterceptor {
  group: string;
  matches(host: string, port: number): boolean;
  /** It applies only where the host lists would refuse. */
  fallback?: boolean;
  /** The domains for which the run's certificate authority must be able to sign. Empty where nothing is intercepted. */
  domains: string[];
  rule(action: Action, host: string): Interception | Denial;
  backoff?: BackoffSettings;
}

/** The gate ends TLS itself, on port 443 only, and hands over each request. */
export interface Interception {
  decision: 'allowed' | 'faked';
  /** A rejection drops the connection, and is recorded as the host being out of reach. */
  serve(exchange: Exchange): Promise<void>;
}

export interface Exchange {
  step: string;
  /** Its Host header was checked against this. */
  host: string;
  request: IncomingMessage;
  response: ServerResponse;
  /** Sends a request to the real host, over checked TLS. */
  forward(outgoing: {
    method: string;
    path: string;
    headers: OutgoingHttpHeaders;
    body?: Buffer;
  }): Promise<IncomingMessage>;
  /** Records a denial, as for a host that is not allowed. The caller still answers the request. */
  deny(denial: Denial): void;
}
