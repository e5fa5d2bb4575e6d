import type { BaseRecord, Difference, RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { decidingStep, wentWell } from '../evidence/verdict.ts';
import { counted, placeText, shortCommand, stepSummary } from './wording.ts';

export interface CommentText {
  body: string;
  /** Whether it says anything that is worth a notification. */
  news: boolean;
}

const MOST_DIFFERENCES = 10;
const MOST_CAVEATS = 2;
const LONGEST_TEXT = 400;
// GitHub takes 65,536 characters, but a comment that is refused must also fit below the longest job summary.
const MOST_CHARACTERS = 15_000;

/** The most pressing first. */
const DIFFERENCE_LABELS: Record<Difference['kind'], string> = {
  'step-broke': 'Broke',
  'host-added': 'New host',
  'script-added': 'New install script',
  'script-changed': 'Changed install script',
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
  const changed = scenarios.filter(hasNews).toSorted((a, b) => Number(wentWell(a)) - Number(wentWell(b)));
  const others = scenarios.filter((scenario) => !hasNews(scenario) && !isPlainlyFine(scenario));
  const sections = [...changed, ...others].map(section);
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

function headline({ scenarios }: RunRecord, changed: ScenarioRecord[]): string {
  if (changed.some(({ base }) => base?.standing === 'broken-here')) return 'this change breaks setup';
  if (changed.some((one) => !wentWell(one) && one.base?.standing !== 'already-broken'))
    return 'the check does not pass';
  if (changed.length > 0) return 'this change affects setup';
  if (scenarios.some(({ base }) => base?.standing === 'already-broken')) return 'setup is already broken on the base';
  const compared = scenarios.every(({ base }) => base?.standing === 'works' && base.caveats.length === 0);
  return compared ? 'all clear, no change to setup was seen' : 'setup was not fully compared with the base';
}

function section(scenario: ScenarioRecord): string {
  const { base } = scenario;
  const order = Object.keys(DIFFERENCE_LABELS);
  const differences = (base?.differences ?? []).toSorted(
    (a, b) => Number(b.fails ?? false) - Number(a.fails ?? false) || order.indexOf(a.kind) - order.indexOf(b.kind),
  );
  const left = differences.length - MOST_DIFFERENCES;
  const items = [
    ...(differences.some(({ kind }) => kind === 'step-broke') ? [] : cause(scenario)),
    ...differences.slice(0, MOST_DIFFERENCES).map((difference) => differenceItem(difference, scenario)),
    ...(left > 0 ? [`And ${counted(left, 'more difference')}.`] : []),
    ...(base?.caveats ?? []).slice(0, MOST_CAVEATS).map((caveat) => `**Note:** ${inert(caveat)}`),
  ];
  const against = base?.commit ? ` (base ${span(base.commit.slice(0, 7))})` : '';
  return [title(scenario) + against, ...items.map((item) => `- ${item}`)].join('\n');
}

function title({ name, verdict, base }: ScenarioRecord): string {
  const standing = base?.standing ?? 'unknown';
  if (verdict === 'planned') return `${span(name)} was only planned`;
  if (verdict === 'passed') return `✅ ${span(name)} passed: ${STANDINGS[standing]}`;
  const refused = standing === 'works' || standing === 'fixed';
  return `❌ ${span(name)} ${verdict}: ${refused ? 'its steps pass, but `fail-on` refuses it' : STANDINGS[standing]}`;
}

function cause(scenario: ScenarioRecord): string[] {
  if (wentWell(scenario)) return [];
  const step = decidingStep(scenario.steps);
  if (step) return [`**Step** ${span(step.id)}: ${span(stepSummary(step))}${at(step.place)}`];
  const explained = scenario.base?.differences.some(({ fails }) => fails);
  return scenario.reason && !explained ? [`**Cause:** ${inert(scenario.reason)}`] : [];
}

function differenceItem(difference: Difference, scenario: ScenarioRecord): string {
  const { kind, place, fails } = difference;
  const label = `${DIFFERENCE_LABELS[kind]}${fails ? ', which fails the check' : ''}`;
  return `**${label}:** ${withCommand(difference, scenario)}${at(place)}`;
}

/** The message, with the command that it is about in one piece. */
function withCommand({ kind, subject, message }: Difference, { steps }: ScenarioRecord): string {
  const ran = kind.startsWith('step-') && steps.find(({ id }) => id === subject)?.command;
  if (ran) return `${span(shortCommand(ran))}. ${inert(message)}`;
  const [, said, script] = (kind.startsWith('script-') && /^([^"]*?): (.+)$/s.exec(message)) || [];
  return said && script ? `${inert(said)}: ${span(script)}` : inert(message);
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
  const line = oneLine(value) || '…';
  const ticks = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** Without the invisible characters that can reorder what is shown. */
function oneLine(value: string): string {
  const line = value.replace(/[\s\p{C}]+/gu, ' ').trim();
  return line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, '')}…` : line;
}
