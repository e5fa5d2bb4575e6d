import { groupOf, REGISTRY_GROUPS } from '../../ecosystems/host-groups.ts';
import { STORAGE_HELP } from '../../evidence/journal.ts';
import { excerptMessage } from '../log.ts';
import type { Rule } from '../rule.ts';

const DOWN =
  /(?<![\w.[-])(?:E?50[234]\b.*(?:Gateway|Unavailable)|E(?:TIMEDOUT|SOCKETTIMEDOUT|CONNRESET|IDLETIMEOUT)(?![\w-]| is not)|network timeout|(?:[Rr]ead|[Oo]peration|[Rr]equest) timed out|i\/o timeout|Timeout was reached)/;
const FULL = /(?<![\w-])(?:ENOSPC|ENOMEM)(?![\w-])|No space left on device|Cannot allocate memory/;
// A download's size, speed or time can be any number.
const REFUSAL = /(?<![\w.@/-])E?(403|407|429|50[234])(?![\w./-]| (?:[kKMG]?i?B|bytes|ms)\b)/;
const LAST_LINES = 30;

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

export const diskFull: Rule = ({ code, reason }) =>
  code === 'disk-full' || code === 'storage' || code === 'clone-storage'
    ? { kind: 'infrastructure', cause: 'outage', evidence: reason }
    : undefined;

/** With the machine to itself, the step may have fitted. */
export const memoryCrowded: Rule = ({ step, reason }) =>
  step?.watchdog?.memory?.code === 'memory-crowded'
    ? { kind: 'infrastructure', cause: 'outage', evidence: reason }
    : undefined;

/** The steps then had the runner's tool or none, so their failure says nothing about the repository. */
export const noRoomForTool: Rule = ({ record, step }) => {
  const notice = step && record.notices.find(({ code }) => code === 'tool-store-full');
  const fixes = [{ summary: STORAGE_HELP, grants: false }];
  return notice && { kind: 'infrastructure', cause: 'outage', evidence: notice.message, fixes };
};

export const installRanOutOfSpace: Rule = ({ step }) => {
  const evidence = step?.action === 'install' && excerptMessage(step, FULL);
  return evidence ? { kind: 'infrastructure', cause: 'outage', evidence } : undefined;
};

/** The gate does not see inside TLS, so the tool's line must name both the status and the registry that the gate saw. */
export const registryRefused: Rule = ({ record, step, lines }) => {
  const errors = lines.slice(-LAST_LINES).filter((line) => REFUSAL.test(line) && !/\bwarn/i.test(line));
  for (const { step: id, host, port, group, decision } of record.network.connections) {
    if (id !== step?.id || decision !== 'allowed' || !REGISTRY_GROUPS.includes(group ?? '')) continue;
    const line = errors.find((one) => one.includes(host === 'localhost' ? `:${port}/` : host));
    const who = groupOf(host) === group ? host : `the runner's mirror of the ${group} registry`;
    if (line)
      return { kind: 'infrastructure', cause: 'outage', evidence: `${who} answered ${REFUSAL.exec(line)?.[1]}` };
  }
  return undefined;
};
