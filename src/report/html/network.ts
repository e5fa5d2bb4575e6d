import type { Connection, ProviderRecord, ScenarioRecord } from '../../evidence/record.ts';
import { formatSize } from '../../text/units.ts';
import { grantLines, storyOf } from '../story.ts';
import { cacheLine, counted, originText, trafficLines } from '../wording.ts';
import { badge, type Content, code, html, note, remedy, section, some, table } from './markup.ts';

export function networkSection(scenario: ScenarioRecord): Content {
  const { connections, lookups, unlisted, unlistedLookups = 0, hostGroups } = scenario.network;
  const groups = hostGroups.length > 0 ? ` (${hostGroups.join(', ')})` : '';
  const denied = connections.filter(({ decision }) => decision === 'denied');
  const steps = [...new Set([...denied, ...connections, ...lookups].map(({ step }) => step))];
  const said = storyOf(scenario).explanations.flatMap(({ remedies }) => remedies);
  return section(
    'Network',
    note(`Dependency network: ${scenario.dependencyNetwork ? `used${groups}` : 'not used'}.`),
    note(cacheLine(scenario)),
    steps.length === 0 && note('No connection was seen.'),
    some(steps, (step) => stepTraffic(scenario, step, said)),
    note(unlisted > 0 && `${unlisted} more connections were counted but not listed.`),
    note(unlistedLookups > 0 && `${unlistedLookups} more lookups were counted but not listed.`),
    note(connections.some(({ origin }) => origin) && '"From" is a best effort: a process can forge it.'),
  );
}

export function providersSection({ providers = [] }: ScenarioRecord): Content {
  return providers.length > 0 && section('Providers', some(providers, provider));
}

function stepTraffic(scenario: ScenarioRecord, step: string, said: string[]): Content {
  const own = scenario.network.connections.filter((one) => one.step === step).sort(deniedFirstByGroup);
  const remedies = grantLines(scenario, own).filter((line) => !said.includes(line));
  const lookups = scenario.network.lookups.filter((one) => one.step === step).map(({ host }) => host);
  return [
    html`<h4>${step} <span class="note">${trafficLines(scenario, step).join(' · ')}</span></h4>`,
    table(['Host', 'Group', 'Decision', 'From', 'Count', 'Sent', 'Received'], own.map(connectionRow)),
    some(remedies, remedy),
    note(lookups.length > 0 && `Looked up, with no connection seen: ${lookups.join(', ')}`),
  ];
}

function deniedFirstByGroup(a: Connection, b: Connection): number {
  const byDecision = Number(b.decision === 'denied') - Number(a.decision === 'denied');
  return byDecision || Number((a.group ?? '') > (b.group ?? '')) - Number((a.group ?? '') < (b.group ?? ''));
}

function connectionRow(connection: Connection): Content[] {
  const { host, port, group, decision, ignored, reason, origin, count, bytesSent, bytesReceived } = connection;
  return [
    code(`${host}:${port}`),
    group,
    [badge(decision), ignored && ' ignored', note(reason)],
    originText(origin),
    count,
    formatSize(bytesSent),
    formatSize(bytesReceived),
  ];
}

function provider({ name, mode, requests, refused, unlisted }: ProviderRecord): Content {
  const rows = requests.map(({ step, method, path, status }) => [
    step,
    code(`${method} ${path}`),
    status ?? 'no answer',
  ]);
  return [
    html`<h4>${name} ${badge(mode === 'fake' ? 'faked' : 'real')} <span class="note">${counted(requests.length + unlisted, 'request')}</span></h4>`,
    table(['Step', 'Request', 'Status'], rows),
    note(refused > 0 && `${refused} over max-requests, and not sent.`),
    note(unlisted > 0 && `${unlisted} counted but not listed.`),
  ];
}
