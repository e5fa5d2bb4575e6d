import { isNotableDenial } from '../evidence/denials.ts';
import { commandOf } from '../evidence/older-records.ts';
import type { BaseRecord, Connection, Difference, RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { failingSteps, wentWell } from '../evidence/verdict.ts';
import { weakeningsOf } from './base-wording.ts';
import { block, inBackticks } from './markdown-text.ts';
import { proofLine } from './proof.ts';
import { causeDocs, HOW_TO_APPLY, storyOf } from './story.ts';
import { counted, placeText, shortCommand, someNames, stepSummary } from './wording.ts';

export interface CommentText {
  body: string;
  /** Whether it says anything that is worth a notification. If not, it only replaces an earlier comment. */
  news: boolean;
}

const MOST_DIFFERENCES = 10;
const MOST_CAVEATS = 2;
const MOST_FIXES = 3;
const LONGEST_TEXT = 400;
const LONGEST_FIX_BLOCK = 1500;
// GitHub takes 65,536 characters, but a comment that is refused must also fit below the longest job summary.
const MOST_CHARACTERS = 15_000;

/** The most pressing first. */
const DIFFERENCE_LABELS: Record<Difference['kind'], string> = {
  weakened: 'Weakened',
  'step-broke': 'Broke',
  'host-added': 'New host',
  'script-added': 'New install script',
  'script-changed': 'Changed install script',
  'step-script-changed': 'Changed script',
  'scenario-widened': 'Wider scenario',
  'env-key-added': 'New env key',
  'step-fixed': 'Fixed',
  slower: 'Slower',
  faster: 'Faster',
};

const STANDINGS: Record<BaseRecord['standing'], string> = {
  works: 'the steps pass here and on the base',
  'broken-here': 'broken by this change',
  'already-broken': 'already broken on the base',
  fixed: 'fixed by this change',
  unknown: 'not compared with the base',
};

/** The pull request's comment. `head` and `runUrl` come from the runner; all text of the record stays text. */
export function renderComment(record: RunRecord, { head, runUrl }: { head: string; runUrl: string }): CommentText {
  // Merged evidence comes in no fixed order.
  const scenarios = record.scenarios.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const changed = scenarios.filter(hasNews);
  const rank = (one: ScenarioRecord): number =>
    [weakeningsOf(one).length > 0, hasNews(one) && !wentWell(one), needsALook(one), hasNews(one), true].indexOf(true);
  const sections = scenarios
    .filter((scenario) => hasNews(scenario) || !isPlainlyFine(scenario) || scenario.proved)
    .toSorted((a, b) => rank(a) - rank(b))
    .map(section);
  let room = MOST_CHARACTERS;
  const shown = sections.filter(({ length }) => (room -= length + 2) >= 0);
  const left = sections.length - shown.length;
  const body = [
    `### Firstrun: ${headline(record, changed)}`,
    ...shown,
    ...(left > 0 ? [`And ${counted(left, 'more scenario')}.`] : []),
    ...(scenarios.some(({ cache }) => cache?.restored) ? ['Packages came from the cache.'] : []),
    `At ${span(head.slice(0, 7))}. [The run's summary](${runUrl}) has the whole report.`,
  ].join('\n\n');
  return { body, news: changed.length > 0 };
}

function hasNews(scenario: ScenarioRecord): boolean {
  const { base } = scenario;
  if (!base || base.standing === 'unknown') return !wentWell(scenario) || (base?.differences.length ?? 0) > 0;
  // Time alone varies too much on shared runners to notify anybody.
  const differs = base.differences.some(({ kind }) => kind !== 'slower' && kind !== 'faster');
  return differs || base.standing === 'fixed' || (!wentWell(scenario) && base.standing !== 'already-broken');
}

function isPlainlyFine({ base }: ScenarioRecord): boolean {
  return base?.standing === 'works' && base.caveats.length === 0 && base.differences.length === 0;
}

/** No tick may stand above a weakening or a denied host. */
function needsALook(scenario: ScenarioRecord): boolean {
  const denied = scenario.network.connections.filter(({ decision }) => decision === 'denied');
  const isNew = ({ host, port }: Connection): boolean =>
    scenario.base?.differences.some(({ subject }) => subject === `${host}:${port}`) ?? false;
  return weakeningsOf(scenario).length > 0 || denied.some((one) => isNotableDenial(one) || isNew(one));
}

function headline({ scenarios }: RunRecord, changed: ScenarioRecord[]): string {
  if (changed.some((one) => weakeningsOf(one).length > 0)) return 'this change weakens the check';
  if (changed.some(({ base }) => base?.standing === 'broken-here')) return 'this change breaks setup';
  if (changed.some((one) => !wentWell(one) && one.base?.standing !== 'already-broken'))
    return 'the check does not pass';
  if (changed.length > 0) return 'this change affects setup';
  if (scenarios.some(({ base }) => base?.standing === 'already-broken')) return 'setup is already broken on the base';
  const compared = scenarios.every(({ base }) => base?.standing === 'works' && base.caveats.length === 0);
  if (!compared) return 'setup was not fully compared with the base';
  return `${scenarios.some(needsALook) ? '' : 'all clear, '}no change to setup was seen`;
}

function section(scenario: ScenarioRecord): string {
  const { base } = scenario;
  const order = Object.keys(DIFFERENCE_LABELS);
  const differences = (base?.differences ?? []).toSorted(
    (a, b) =>
      Number(b.kind === 'weakened') - Number(a.kind === 'weakened') ||
      Number(b.fails ?? false) - Number(a.fails ?? false) ||
      order.indexOf(a.kind) - order.indexOf(b.kind),
  );
  const left = differences.length - MOST_DIFFERENCES;
  const listed = differences.slice(0, MOST_DIFFERENCES).map((difference) => differenceItem(difference, scenario));
  const weakenings = listed.splice(0, weakeningsOf(scenario).length);
  const proof = proofLine(scenario, inert);
  const { fixes, block: yaml } = storyOf(scenario);
  const items = [
    ...weakenings,
    ...(proof ? [proof] : []),
    ...(differences.some(({ kind }) => kind === 'step-broke') ? [] : cause(scenario)),
    ...listed,
    ...causeCode(scenario),
    ...deniedAsBefore(scenario),
    ...(left > 0 ? [`And ${counted(left, 'more difference')}.`] : []),
    ...fixes.slice(0, MOST_FIXES).map((fix) => `**Fix:** ${inert(fix)}`),
    ...(base?.caveats ?? []).slice(0, MOST_CAVEATS).map((caveat) => `**Note:** ${inert(caveat)}`),
  ];
  const against = base?.commit ? ` (base ${span(base.commit.slice(0, 7))})` : '';
  const paste = yaml && yaml.length <= LONGEST_FIX_BLOCK ? ['', HOW_TO_APPLY, '', block([yaml], 'yaml')] : [];
  return [title(scenario) + against, ...items.map((item) => `- ${item}`), ...paste].join('\n');
}

/** Without its evidence, which can quote a log. */
function causeCode({ failure }: ScenarioRecord): string[] {
  const code = failure?.cause;
  if (code === undefined) return [];
  return [code === 'unknown' ? '**Cause:** unknown' : `**Cause:** ${span(code)}, see ${span(causeDocs(code))}`];
}

function deniedAsBefore({ network, base }: ScenarioRecord): string[] {
  const addresses = network.connections.filter(isNotableDenial).map(({ host, port }) => `${host}:${port}`);
  const known = [...new Set(addresses)].filter((one) => !base?.differences.some(({ subject }) => subject === one));
  return known.length > 0 ? [`**Denied:** ${someNames(known.map(span))}`] : [];
}

function title(scenario: ScenarioRecord): string {
  const { name, verdict, base } = scenario;
  const standing = base?.standing ?? 'unknown';
  if (verdict === 'planned') return `${span(name)} was only planned`;
  if (weakeningsOf(scenario).length > 0)
    return `${verdict === 'passed' ? '⚠️' : '❌'} ${span(name)} ${verdict}: it proves less than on the base`;
  if (verdict === 'passed') return `${needsALook(scenario) ? '⚠️' : '✅'} ${span(name)} passed: ${STANDINGS[standing]}`;
  const refused = standing === 'works' || standing === 'fixed';
  return `❌ ${span(name)} ${verdict}: ${refused ? 'its steps pass, but `fail-on` refuses it' : STANDINGS[standing]}`;
}

function cause(scenario: ScenarioRecord): string[] {
  if (wentWell(scenario)) return [];
  const steps = failingSteps(scenario.steps);
  if (steps.length > 0)
    return steps.map((step) => `**Step** ${span(step.id)}: ${span(stepSummary(step))}${at(step.place)}`);
  const explained = scenario.base?.differences.some(({ fails }) => fails);
  return scenario.reason && !explained ? [`**Reason:** ${inert(scenario.reason)}`] : [];
}

function differenceItem(difference: Difference, scenario: ScenarioRecord): string {
  const { kind, place, fails } = difference;
  const label = `${DIFFERENCE_LABELS[kind]}${fails ? ', which fails the check' : ''}`;
  return `**${label}:** ${withCommand(difference, scenario)}${at(place)}`;
}

/** The message, with the command that it is about in one piece. */
function withCommand(difference: Difference, { steps }: ScenarioRecord): string {
  const { kind, subject, message } = difference;
  const ran = (kind === 'step-broke' || kind === 'step-fixed') && steps.find(({ id }) => id === subject)?.command;
  if (ran) return `${span(shortCommand(ran))}. ${inert(message)}`;
  const script = commandOf(difference);
  if (!script || !message.endsWith(script)) return inert(message);
  return `${inert(message.slice(0, -script.length))} ${span(script)}`;
}

function at(place: Difference['place']): string {
  return place ? ` (${span(placeText(place))})` : '';
}

/**
 * A sentence in which all but plain words and small numbers is code. Escaping would not do: GitHub finds mentions,
 * `GH-1`, commit ids and a repository's own autolinks after it has rendered the Markdown, anywhere outside code.
 */
function inert(sentence: string): string {
  const runs: { plain: boolean; words: string[] }[] = [];
  // A quotation stays in one piece.
  for (const word of oneLine(sentence).match(/(`[^`]+`|"[^"]+")\S*|\S+/g) ?? []) {
    const plain = /^([A-Za-z]+('s)?|\d{1,6})[,.:;]?$/.test(word) && !/^[a-f]{7,}\b/i.test(word);
    const last = runs.at(-1);
    if (last?.plain === plain) last.words.push(word);
    else runs.push({ plain, words: [word] });
  }
  return runs.map(({ plain, words }) => (plain ? words.join(' ') : quoted(words.join(' ')))).join(' ');
}

function quoted(words: string): string {
  const [, inner = '', stop = ''] = /^(.+?)([,.:;]?)$/.exec(words) ?? [];
  return span(/^`([^`]+)`$/.exec(inner)?.[1] ?? inner) + stop;
}

function span(value: string): string {
  return inBackticks(oneLine(value) || '…');
}

/** Without the invisible characters that can reorder what is shown. */
function oneLine(value: string): string {
  const line = value.replace(/[\s\p{C}]+/gu, ' ').trim();
  return line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, '')}…` : line;
}
