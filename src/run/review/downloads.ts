import { ecosystemOf } from '../../ecosystems/all.ts';
import { groupOf } from '../../ecosystems/host-groups.ts';
import type { Download } from '../../evidence/record.ts';
import { entriesForDownload, entryOf, hostsAskedFor } from '../../network/grants.ts';
import type { Ledger } from '../../network/ledger.ts';
import type { HostPolicy } from '../../network/policy.ts';
import { downloadNotice } from '../../report/downloads.ts';
import { grantText } from '../../report/wording.ts';
import { listingHelp } from '../../resources/git/notices.ts';
import { findDownloads } from '../../review/downloads.ts';
import type { Review } from '../../review/types.ts';
import { grantRepositories } from '../../scenario/access.ts';
import type { ScenarioRun } from '../context.ts';
import { scopeOf } from '../request.ts';

/** Finds what an install will fetch. A plan says so, and in a run the gate's denials of it get the right advice. */
export function foretellDownloads(run: ScenarioRun, review: Review, policy: HostPolicy, ledger: Ledger): Download[] {
  const { request, scenario, target, recorder } = run;
  const { serverUrl } = request;
  const listed = grantRepositories(scenario, scopeOf(request), { serverUrl, target }).map(({ url }) => url);
  // A tool without a registry can download in any step, and its detection has told of that already.
  const hasRegistry = ecosystemOf(review.manager ?? undefined)?.registry !== undefined;
  const downloads = findDownloads(review, { policy, listed, serverUrl }).filter(({ clone }) => hasRegistry || clone);
  for (const download of downloads.filter(({ settled }) => !settled)) {
    const { kind, step, host, clone } = download;
    const help = clone && listingHelp(clone);
    if (clone || kind === 'private-registry') ledger.advise([step, 'review'], hostsAskedFor(download), help);
    if (request.mode === 'run' || !hasRegistry) continue;
    const grant = grantText({ action: policy.action, host: entriesForDownload(entryOf(download)).join(', ') });
    recorder.notices([
      downloadNotice(download, groupOf(host), kind === 'private-registry' ? undefined : (help ?? grant)),
    ]);
  }
  return downloads;
}
