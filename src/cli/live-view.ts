import type { ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { headingText, noticeText, projectText, stepText } from '../report/text.ts';
import { denialLine, shortCommand } from '../report/wording.ts';
import type { RunEvent } from '../run/events.ts';
import { StatusLines } from './status-lines.ts';
import type { Terminal } from './terminal.ts';

const LONGEST_LINE = 4096;
const MOST_DENIALS = 20;

interface ViewOptions {
  verbose: boolean;
  several: boolean;
  isPlan?: boolean;
}

/** Shows a run as it goes. Finished things are printed for good; on a terminal, what is under way is redrawn. */
export class LiveView {
  readonly #terminal: Terminal;
  readonly #status: StatusLines;
  readonly #options: ViewOptions;
  readonly #partial = new Map<string, string>();
  readonly #shown = new Set<string>();
  #denials = 0;

  constructor(terminal: Terminal, options: ViewOptions) {
    this.#terminal = terminal;
    this.#status = new StatusLines(terminal);
    this.#options = options;
  }

  show(event: RunEvent): void {
    const { colors, live } = this.#terminal;
    if (event.type === 'progress') return this.#status.print([event.message]);
    const { scenario } = event;
    switch (event.type) {
      case 'scenario-start':
        return this.#status.begin(scenario.name, `${scenario.name}: cloning ${scenario.repo}`);
      case 'scenario-planned':
        return this.#status.print([headingText(scenario, colors)]);
      case 'notice':
        return this.#print(scenario, noticeText(event.notice, colors));
      case 'step-start':
        this.#heading(scenario, event.step);
        if (!live && event.step.command)
          this.#print(scenario, [`  > ${event.step.id}: ${shortCommand(event.step.command)}`]);
        return this.#status.begin(
          scenario.name,
          `${this.#options.several ? `${scenario.name}: ` : ''}${event.step.id}`,
        );
      case 'output':
        return this.#output(scenario, event.text);
      case 'denial':
        if (this.#denials++ >= MOST_DENIALS) return;
        return this.#print(scenario, [`  ${colors.yellow('!')} ${denialLine(event.connection)}`]);
      case 'watchdog':
        return this.#options.verbose
          ? undefined
          : this.#print(scenario, [`  ${colors.yellow('!')} ${event.step.id}: ${event.line}`]);
      case 'step-end':
        if (this.#partial.get(scenario.name)) this.#output(scenario, '\n');
        this.#heading(scenario, event.step);
        return this.#print(scenario, stepText(scenario, event.step, this.#options.isPlan ?? false, colors));
      case 'scenario-end':
        return this.#status.end(scenario.name);
    }
  }

  close(): void {
    this.#status.close();
  }

  #heading(scenario: ScenarioRecord, step: StepRecord): void {
    const key = `${scenario.name} ${step.id}`;
    if (!this.#shown.has(key)) this.#print(scenario, projectText(scenario, step, this.#terminal.colors));
    this.#shown.add(key);
  }

  #output(scenario: ScenarioRecord, text: string): void {
    const { verbose } = this.#options;
    const lines = ((this.#partial.get(scenario.name) ?? '') + (verbose ? text : text.slice(-LONGEST_LINE))).split('\n');
    const partial = (lines.at(-1) ?? '').length > LONGEST_LINE ? '' : (lines.pop() ?? '');
    this.#partial.set(scenario.name, partial);
    this.#status.detail(scenario.name, partial || lines.findLast((line) => line.trim() !== ''));
    if (verbose)
      this.#print(
        scenario,
        lines.map((line) => `  ${this.#terminal.colors.dim('│')} ${line}`),
      );
  }

  #print({ name }: ScenarioRecord, lines: string[]): void {
    const label = this.#options.several ? this.#terminal.colors.dim(`[${name}]`) : '';
    this.#status.print(lines.map((line) => label + line));
  }
}
