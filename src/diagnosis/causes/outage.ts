import { excerptMessage } from '../log.ts';
import type { Rule } from '../rule.ts';

const DOWN =
  /(?<![\w.[-])(?:E?50[234]\b.*(?:Gateway|Unavailable)|E(?:TIMEDOUT|SOCKETTIMEDOUT|CONNRESET|IDLETIMEOUT)(?![\w-]| is not)|network timeout|(?:[Rr]ead|[Oo]peration|[Rr]equest) timed out|i\/o timeout|Timeout was reached)/;

export const cloneOutage: Rule = ({ code, reason }) =>
  code === 'clone-outage' || code === 'clone-timeout'
    ? { kind: 'infrastructure', cause: 'outage', evidence: reason }
    : undefined;

export const hostDown: Rule = ({ record, step }) => {
  const down = record.network.connections.find(
    (one) => one.step === step?.id && one.decision === 'allowed' && one.reason,
  );
  return down && { kind: 'infrastructure', cause: 'outage', evidence: `${down.host}:${down.port} ${down.reason}` };
};

/** A download that stalls midway looks like an idle connection to the gate, so only the manager can tell. */
export const stalledDownload: Rule = ({ record: { network, isolation }, step }) => {
  const evidence =
    step?.action === 'install' &&
    (isolation.level === 'observed' || network.connections.some((one) => one.step === step.id)) &&
    excerptMessage(step, DOWN);
  return evidence ? { kind: 'infrastructure', cause: 'outage', evidence } : undefined;
};
