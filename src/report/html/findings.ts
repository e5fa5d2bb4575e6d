import type { Notice, ScenarioRecord } from '../../evidence/record.ts';
import { baseName, DIFFERENCE_LABELS, standingLine, toneOf } from '../base-wording.ts';
import { SERVICE_COLUMNS, serviceRows, servicesTitle } from '../services.ts';
import { MACHINE_TOOL_COLUMNS, machineToolRows, TOOL_COLUMNS, toolRows } from '../tools.ts';
import type { ShownReview } from '../projects.ts';
import { placeText, reviewLine } from '../wording.ts';
import { badge, type Content, code, html, note, remedy, section, some, table } from './markup.ts';

export function baseSection({ base }: ScenarioRecord): Content {
  if (base === undefined) return undefined;
  const rows = base.differences.map((one) => [
    badge(toneOf(one), DIFFERENCE_LABELS[one.kind]),
    html`${one.message}${one.fails && html` <strong>Fails the check.</strong>`}`,
    one.place && code(placeText(one.place)),
  ]);
  return section(
    'Against the base',
    note(baseName(base)),
    html`<p>${standingLine(base)}</p>`,
    table(['Kind', 'Difference', 'Place'], rows),
    titledList('Caveats', base.caveats),
  );
}

export function reviewSection({ scenario, label }: ShownReview): Content {
  const { review } = scenario;
  if (review === undefined) return undefined;
  const findings = review.findings.map((one) => [badge(one.severity), one.rule, code(placeText(one)), one.message]);
  const scripts = review.scripts.map((one) => [
    code(`${one.package}@${one.version}`),
    one.event,
    one.command === null ? 'not seen' : code(one.command),
  ]);
  return section(
    `Install review${label}`,
    html`<p>${reviewLine(scenario)}</p>`,
    table(['Severity', 'Rule', 'Place', 'Finding'], findings),
    table(['Package', 'Script', 'Command'], scripts),
    titledList('Not seen', review.unseen),
    html`<p class="note">Digest: ${code(review.digest)}</p>`,
  );
}

export function servicesSection(scenario: ScenarioRecord): Content {
  const rows = serviceRows(scenario);
  return rows.length > 0 && section(servicesTitle(scenario), table(SERVICE_COLUMNS, rows));
}

export function toolsSection(scenario: ScenarioRecord): Content {
  const tables = [table(TOOL_COLUMNS, toolRows(scenario)), table(MACHINE_TOOL_COLUMNS, machineToolRows(scenario))];
  return tables.some(Boolean) && section('Tools', tables);
}

export function installedSection({ installedScripts }: ScenarioRecord): Content {
  if (installedScripts === undefined) return undefined;
  const rows = installedScripts.map((one) => [
    code(`${one.package}@${one.version}`),
    one.event,
    code(one.command),
    one.unforeseen ? badge('warning', 'no') : 'yes',
  ]);
  return section(
    'Scripts of the installed packages',
    table(['Package', 'Script', 'Command', 'In the review'], rows) ?? note('None was found on disk after the install.'),
  );
}

export function changesSection({ changes }: ScenarioRecord): Content {
  if (changes === undefined) return section('Changed files', note('Not recorded.'));
  const { files, unlisted, shared = [], home = [], git = [] } = changes;
  const rows = files.map(({ path, status }) => [code(path), badge(status)]);
  return section(
    'Changed files',
    table(['File', 'Change'], rows),
    note(unlisted > 0 && `${unlisted} more were counted but not listed.`),
    note(files.length + unlisted === 0 ? 'None, ignored files aside.' : 'Ignored files are left out.'),
    titledList('In HOME, caches aside', home),
    titledList('In .git', git),
    titledList('Outside the clone, in shared paths', shared),
  );
}

export function retriesSection({ retryDecisions = [] }: ScenarioRecord): Content {
  const rows = retryDecisions.map(({ cause, retried, reason, changedPaths }) => [
    cause,
    retried ? 'retried' : 'not retried',
    reason,
    changedPaths.join(', '),
  ]);
  return rows.length > 0 && section('Retries', table(['Crash', 'Decision', 'Reason', 'Changed paths'], rows));
}

export function noticesSection({ notices }: ScenarioRecord): Content {
  return notices.length > 0 && section('Notices', some(notices, notice));
}

export function isolationSection({ isolation: { level, limits } }: ScenarioRecord): Content {
  return section(
    'Isolation',
    level === 'enforced'
      ? html`<details><summary>Enforced, with limits</summary>${list(limits)}</details>`
      : [html`<p>Observed. Nothing was enforced.</p>`, list(limits)],
  );
}

function notice({ level, message, help, place }: Notice): Content {
  return html`<p>${badge(level)} ${message} ${place && code(placeText(place))}</p>${remedy(help)}`;
}

function titledList(title: string, lines: string[]): Content {
  return lines.length > 0 && html`<h4>${title}</h4>${list(lines)}`;
}

function list(lines: string[]): Content {
  return html`<ul>${some(lines, (line) => html`<li>${line}</li>`)}</ul>`;
}
