import type { ScenarioRecord } from '../evidence/record.ts';
import { proofLine } from '../report/proof.ts';
import { grantLines, storyLines, storyOf } from '../report/story.ts';
import { denialLine, shortCommand, stepLine, targetLine } from '../report/wording.ts';
import type { RunEvent } from '../run/events.ts';
import { runnerLog } from './commands.ts';

const LONGEST_LINE = 64 * 1024;
const MOST_HELD = 4 * 1024 * 1024;

// Every common problem matcher needs a line number: `a.ts(3,1)`, `a.go:3:1`, `  3:1  error` or `line 3`.
const LINE_NUMBER = /\w[(:]\d+[,:)]|^\s+\d+:\d+\s|\bline \d/m;

type ScenarioEvent = Exclude<RunEvent, { type: 'progress' }>;

/** Shows each step as a group. Groups cannot interleave, so one scenario is live and the others wait their turn. */
export class GroupedLog {
  /** Whether it has shown output that a problem matcher could turn into annotations. */
  mayMatchProblems = false;
  readonly #scenarios = new Map<string, ScenarioLog>();

  show(event: RunEvent): void {
    if (event.type === 'progress') return runnerLog.line(event.message);
    if (event.type === 'output') this.mayMatchProblems ||= LINE_NUMBER.test(event.text);
    const log = this.#scenarios.get(event.scenario.name) ?? new ScenarioLog();
    this.#scenarios.set(event.scenario.name, log);
    log.show(event);
    for (const [name, first] of this.#scenarios) {
      first.goLive();
      if (!first.ended) break;
      this.#scenarios.delete(name);
    }
  }

  /** Shows whatever still waits, as after a crash. */
  close(): void {
    for (const log of this.#scenarios.values()) {
      log.goLive();
      log.endGroup();
    }
    this.#scenarios.clear();
  }
}

class ScenarioLog {
  ended = false;
  /** Undefined once live. */
  #held: (() => void)[] | undefined = [];
  #heldLength = 0;
  #partialLine = '';
  #inGroup = false;
  /** Shown after the group, where they are not folded away. */
  #afterGroup: string[] = [];

  show(event: ScenarioEvent): void {
    switch (event.type) {
      case 'scenario-start':
        return this.#line(`Scenario ${event.scenario.name}`);
      case 'scenario-planned':
        return this.#line(targetLine(event.scenario));
      case 'notice':
        return this.#remark(event.notice.message, event.notice.help);
      case 'step-start': {
        const { id, command } = event.step;
        const title = `${event.scenario.name} / ${id}${command ? `: ${shortCommand(command)}` : ''}`;
        this.endGroup();
        this.#inGroup = true;
        return this.#whenLive(() => runnerLog.open(title));
      }
      case 'output':
        return this.#output(event.text);
      case 'denial':
        return this.#remark(denialLine(event.connection), undefined);
      // The line is in the output already, but that is folded, and waits while another scenario is live.
      case 'watchdog':
        return this.#held ? runnerLog.line(`${event.scenario.name} / ${event.step.id}: ${event.line}`) : undefined;
      case 'step-end':
        this.endGroup();
        return this.#line(stepLine(event.step));
      case 'scenario-end': {
        const { name, verdict, reason } = event.scenario;
        this.endGroup();
        this.ended = true;
        return this.#line(
          `Scenario ${name}: ${verdict}`,
          proofLine(event.scenario),
          reason,
          ...closingLines(event.scenario),
        );
      }
    }
  }

  goLive(): void {
    for (const write of this.#held ?? []) write();
    this.#held = undefined;
  }

  endGroup(): void {
    if (this.#partialLine) this.#line(this.#partialLine);
    this.#partialLine = '';
    if (this.#inGroup) this.#whenLive(runnerLog.close);
    this.#inGroup = false;
    for (const text of this.#afterGroup.splice(0)) this.#line(text);
  }

  /** Only whole lines go out, so that no command can be put together from two pieces. */
  #output(text: string): void {
    if (this.#held && this.#heldLength > MOST_HELD) return;
    this.#heldLength += text.length;
    const pending = this.#partialLine + text;
    const end = pending.lastIndexOf('\n');
    if (end >= 0) this.#line(pending.slice(0, end).replace(/\r$/, ''));
    this.#partialLine = pending.slice(end + 1);
    if (this.#partialLine.length > LONGEST_LINE) {
      this.#line(this.#partialLine);
      this.#partialLine = '';
    }
    if (this.#held && this.#heldLength > MOST_HELD) this.#line("Output is left out here. See the step's log file.");
  }

  #remark(text: string, help: string | undefined): void {
    if (this.#inGroup) this.#afterGroup.push(indented(text, [help]));
    else this.#line(text, help);
  }

  #line(text: string, ...details: (string | undefined)[]): void {
    this.#whenLive(() => runnerLog.line(indented(text, details)));
  }

  #whenLive(write: () => void): void {
    if (this.#held) this.#held.push(write);
    else write();
  }
}

/** What the steps' ends left unsaid: first of those that did not decide, and then the story. */
function closingLines(scenario: ScenarioRecord): string[] {
  const story = storyOf(scenario);
  const { explanations } = story;
  const others = scenario.steps.filter((step) => !explanations.some((one) => one.step === step));
  const connections = scenario.network.connections.filter(
    (one) => !explanations.some(({ step }) => step?.id === one.step),
  );
  return [
    ...others.flatMap(({ id, excerpt = [], help }) =>
      excerpt.length > 0 || help ? [`${id}:`, ...excerpt, ...(help ? [help] : [])] : [],
    ),
    ...grantLines(scenario, connections),
    ...(explanations.length === 0 && scenario.help ? [scenario.help] : []),
    ...explanations.flatMap((one) => [
      ...(explanations.length > 1 ? [`${one.step?.id}:`] : []),
      // Each denial was shown after its step.
      ...storyLines({ ...one, denials: [] }),
    ]),
    ...storyLines(undefined, story),
  ];
}

function indented(text: string, details: (string | undefined)[]): string {
  return [text, ...details.flatMap((detail) => detail?.split('\n') ?? [])].join('\n    ');
}
