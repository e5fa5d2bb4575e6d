import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import { SERVICE_GROUP } from '../ecosystems/host-groups.ts';
import type { Connection } from '../evidence/record.ts';
import { grantText } from '../report/wording.ts';
import type { ClientKind, AllowedConnection, Dialers } from './allowed-connection.ts';
import { outOfReach } from './dial.ts';
import type { Denial } from './interceptor.ts';
import type { Ledger } from './ledger.ts';
import { type Allowance, decide, type Endpoint, type HostPolicy, isIgnored, type Refusal } from './policy.ts';
import { carry } from './relay.ts';
import { findRoute } from './route.ts';

/** A running step, as the gate knows it. */
export interface StepGrant {
  step: string;
  policy: HostPolicy;
  /** It runs beside all steps, so what cannot be traced to a process is not taken for its own. */
  isService?: boolean;
  /** Called for each connection, with the entry that counted it, before the client hears the decision. */
  onConnection(connection: Connection, asked: Endpoint): void;
}

export interface Caller {
  grant: StepGrant;
  origin?: Connection['origin'];
}

export interface Arrival extends Caller {
  client: Socket;
  asked: Endpoint;
  clientKind: ClientKind;
  /** Where the caller is not known: every step that it could be. */
  suspects?: StepGrant[];
}

// A fatal access_denied alert. Clients show it, where a bare reset would look like a network fault.
const TLS_ACCESS_DENIED = Buffer.from([21, 3, 3, 0, 2, 2, 49]);

// A client that gives up sooner did not wait for an answer.
const UNANSWERED_MS = 1000;
const UNANSWERED = 'did not answer';
const answered = new WeakSet<Connection>();

/** Decides one connection and sees it through. Settles when it has closed and its bytes are counted. */
export function admit(arrival: Arrival, ledger: Ledger, dialers: Dialers): Promise<void> {
  const { client, asked, clientKind, grant } = arrival;
  const decision = decide(grant.policy, asked);
  const attempt = { step: grant.step, ...asked, group: decision.group, origin: arrival.origin };
  const interception = decision.allowed ? decision.interception : undefined;
  const learned = decision.allowed ? decision.learned : undefined;
  const gone = new AbortController();
  setMaxListeners(0, gone.signal);
  let allowed: Connection | undefined;
  const opened = performance.now();
  let greeted = 0;
  let denied = false;
  let tunnelled = clientKind === 'direct';

  const allow = (): Connection => {
    if (allowed) return allowed;
    allowed = ledger.count({ ...attempt, decision: interception?.decision ?? 'allowed', grant: learned });
    grant.onConnection(allowed, asked);
    return allowed;
  };
  const noteDenial = ({ reason, clone, grant: hostGrant, help = hostGrant && grantText(hostGrant) }: Denial): void => {
    denied = true;
    const ignored = isIgnored(grant.policy, asked, decision.group) || undefined;
    const entry = ledger.count({ ...attempt, decision: 'denied', reason, help, grant: hostGrant, clone, ignored });
    grant.onConnection(entry, asked);
  };
  const refuse = (denial: Denial): void => {
    if (denied) return void client.destroy();
    noteDenial(denial);
    if (clientKind === 'connect' && !tunnelled) client.resume().end('HTTP/1.1 403 Denied by Firstrun\r\n\r\n');
    else if (asked.port === 443) client.resume().end(TLS_ACCESS_DENIED);
    else if (!client.destroyed) client.resetAndDestroy();
  };
  const counted = new Promise<void>((resolve) => {
    const count = (): void => {
      gone.abort();
      const entry = denied ? allowed : allow();
      if (entry && client.bytesWritten > greeted) noteAnswer(entry);
      const hasWaited = client.bytesRead > 0 && performance.now() - opened > UNANSWERED_MS;
      if (entry && hasWaited && !answered.has(entry) && entry.group !== SERVICE_GROUP) entry.reason ??= UNANSWERED;
      if (entry) entry.bytesSent += client.bytesRead;
      if (entry) entry.bytesReceived += client.bytesWritten;
      resolve();
    };
    if (client.closed) queueMicrotask(count);
    else client.once('close', count);
  });

  if (!decision.allowed) refuse(decision);
  else if (arrival.suspects?.some(({ policy }) => !isSame(decide(policy, asked), decision))) {
    refuse({ reason: 'it could not be told which of the running steps made it' });
  } else {
    if (clientKind === 'connect') client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    greeted = client.bytesWritten;
    tunnelled = true;
    const connection: AllowedConnection = {
      client,
      step: grant.step,
      asked,
      clientKind,
      dialers,
      signal: gone.signal,
      findRoute: () => findRoute(decision, dialers.upstream, dialers.resolver),
      allow,
      served() {
        if (!denied) allow();
      },
      // The runner's own mirror may be private, and its group opens it.
      deny: (reason) => refuse({ reason, grant: learned?.host === decision.group ? learned : undefined }),
      noteDenial,
      fail(error) {
        if (!gone.signal.aborted && !denied) allow().reason = outOfReach(error);
        client.destroy();
      },
    };
    void carry(connection, interception);
  }
  return counted;
}

/** Clients open spare connections and drop them, so one answer shows that a host is up. */
function noteAnswer(entry: Connection): void {
  answered.add(entry);
  if (entry.reason === UNANSWERED) delete entry.reason;
}

function isSame(one: Allowance | Refusal, other: Allowance): boolean {
  return one.allowed && one.interception?.decision === other.interception?.decision;
}
