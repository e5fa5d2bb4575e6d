import { isNotableDenial } from '../evidence/denials.ts';
import type { Connection, Download, Fix } from '../evidence/record.ts';
import { textsAt } from '../files/values.ts';
import { hostPatternProblem } from '../hosts/pattern.ts';
import { entriesForDownload, entryOf, hostsAskedFor } from '../network/grants.ts';
import { someNames } from '../report/wording.ts';
import { withoutLogin } from '../repository/address.ts';
import { CATALOGUE, listsHost } from '../scenario/provider-catalogue.ts';
import type { EndedScenario } from './rule.ts';
import { stepKeys } from './step-fix.ts';

/** What these steps were denied, and all else that they are known to download, so that the next run is not stopped again. */
export function fixesForDenials(ended: EndedScenario, steps: string[]): Fix[] {
  const denied = ended.record.network.connections.filter(isNotableDenial);
  const lacking = lackingDownloads(ended);
  const isAmong = ({ step }: { step: string }): boolean => steps.includes(step);
  const own = denied.filter(isAmong);
  // An earlier script may have hidden that it was denied the same download.
  const isRetried = ({ step, host }: Download): boolean =>
    own.some((one) => one.host === host) && denied.some((one) => one.step === step && one.host === host);
  return fixesFor(
    ended,
    own,
    lacking.filter((one) => isAmong(one) || isRetried(one)),
  );
}

/** The fixes that need no failure: what a plan foretells, and the hosts that a learning run used. */
export function foreseenFixes(ended: EndedScenario, isPlan: boolean): Fix[] {
  const { network, downloads = [], failure } = ended.record;
  const lacking = lackingDownloads(ended);
  if (isPlan) return fixesFor(ended, [], lacking);
  const isPrivate = (host: string): boolean =>
    failure?.cause === 'private-registry' &&
    downloads.some((one) => one.kind === 'private-registry' && one.host === host);
  const used = network.connections.filter(
    ({ decision, grant, host }) => decision === 'allowed' && grant && !isPrivate(host),
  );
  const wasAsked = (download: Download): boolean =>
    used.some(({ step, host }) => step === download.step && hostsAskedFor(download).includes(host));
  return fixesFor(
    ended,
    used,
    lacking.filter((one) => one.clone && wasAsked(one)),
  );
}

function lackingDownloads({ record }: EndedScenario): Download[] {
  return (record.downloads ?? []).filter(({ kind, settled }) => !settled && kind !== 'private-registry');
}

function fixesFor(ended: EndedScenario, connections: Connection[], downloads: Download[]): Fix[] {
  const repositories = [...new Set([...downloads, ...connections].flatMap(({ clone }) => clone ?? []))];
  const hosts = ended.record.steps.flatMap(({ id, action }) => {
    const [asked, known] = [connections.filter(({ step }) => step === id), downloads.filter(({ step }) => step === id)];
    const entries = entriesFor(asked, known);
    return entries.length > 0 ? hostsFix(ended, { id, action }, entries) : [];
  });
  return [
    ...(repositories.length > 0 ? [cloneFix(ended, repositories)] : []),
    ...hosts,
    ...providerFixes(ended, connections),
  ];
}

function entriesFor(connections: Connection[], downloads: Download[]): string[] {
  // A release's file is no part of a repository, so `clone` does not open the way to it.
  const fetchedRelease = connections.some(({ host }) => host.endsWith('.githubusercontent.com'));
  const cloned = downloads.flatMap((one) => (one.clone ? hostsAskedFor(one) : []));
  const asked = connections.flatMap(({ host, decision, grant, origin }) => {
    if (!grant || (cloned.includes(host) && !(fetchedRelease && host === 'github.com'))) return [];
    // Learning saw where each download went on to, and git goes nowhere else.
    const isWhole = decision === 'allowed' || origin?.process?.startsWith('git');
    return isWhole ? grant.host : entriesForDownload(grant.host);
  });
  const known = downloads.flatMap((one) => (one.clone ? [] : entriesForDownload(entryOf(one))));
  const entries = new Set([...asked, ...known]);
  const isInGroup = (entry: string): boolean =>
    connections.some(({ host, group }) => host === entry && entries.has(group ?? ''));
  return [...entries].filter((entry) => hostPatternProblem(entry) === undefined && !isInGroup(entry)).sort();
}

/** Detected steps are not written out for this, since the scenario would then no longer follow the repository. */
function hostsFix(ended: EndedScenario, { id, action }: { id: string; action: string }, hosts: string[]): Fix {
  const { steps, network } = ended.scenario;
  const own =
    steps && stepKeys(ended, { [id]: { hosts: [...(steps.find((one) => one.id === id)?.hosts ?? []), ...hosts] } });
  const listed = textsAt(network.hosts, action);
  return {
    summary: `Let ${own ? `the step ${id}` : `${action} steps`} reach ${someNames(hosts)}`,
    grants: true,
    scenario: own ?? { network: { hosts: { [action]: [...listed, ...hosts] } } },
  };
}

function cloneFix({ scenario }: EndedScenario, clone: string[]): Fix {
  const flags = clone.map((entry) => `--scope ${entry}`).join(' ');
  return {
    summary: `List ${someNames(clone)} under \`clone\`, and run with ${flags} (in the Action, scope: ${clone.join(', ')})`,
    grants: true,
    scenario: { clone: [...scenario.clone.map(withoutLogin), ...clone] },
  };
}

/** A provider that the scenario names is as its author wants it. */
function providerFixes({ scenario }: EndedScenario, connections: Connection[]): Fix[] {
  return [...CATALOGUE].flatMap(([name, { hosts }]) =>
    connections.some(({ host }) => listsHost(hosts, host)) && !scenario.providers.some((one) => one.name === name)
      ? {
          summary: `Answer the calls to ${name} with a fake`,
          grants: true,
          scenario: { providers: { [name]: 'fake' } },
        }
      : [],
  );
}
