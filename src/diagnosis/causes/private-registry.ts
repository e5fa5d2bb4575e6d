import type { Download } from '../../evidence/record.ts';
import { PRIVATE_REGISTRY_ADVICE, privateRegistryText } from '../../report/downloads.ts';
import type { Failed, Rule } from '../rule.ts';

const REFUSED = /\bE?40[13]\b|unauthori[sz]ed|forbidden|authenticat/i;

export const privateRegistry: Rule = (failed) => {
  const download = failed.record.downloads?.find(
    (one) => one.step === failed.step?.id && one.kind === 'private-registry' && wasOutOfReach(failed, one),
  );
  return (
    download && {
      kind: 'repository',
      cause: 'private-registry',
      evidence: `${privateRegistryText(download)}, and a newcomer's install cannot get it there`,
      fixes: [{ summary: PRIVATE_REGISTRY_ADVICE, grants: false }],
    }
  );
};

/** A scenario that lists the host means to use it, so what goes wrong there is another rule's to tell. */
function wasOutOfReach({ record: { network }, lines }: Failed, { step, host, settled }: Download): boolean {
  if (settled) return false;
  const isIts = (one: { step: string; host: string }): boolean => one.step === step && one.host === host;
  const connections = network.connections.filter(isIts);
  if (connections.some(({ reason }) => reason) || network.lookups.some(isIts)) return true;
  // The gate does not see a dial to an address. Only learning lets one by name through.
  return connections.length === 0
    ? lines.some((line) => line.includes(host))
    : lines.some((line) => REFUSED.test(line));
}
