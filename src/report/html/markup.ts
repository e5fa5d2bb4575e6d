import { plainText } from '../../evidence/plain-text.ts';
import { defusedMarkup } from '../defuse.ts';

/** HTML that is safe as it stands. Only `html` and constants of our own make it. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | Content[];

const MOST_ROWS = 200;
const LONGEST_TEXT = 4000;

/** A template in which every value is text, unless it is `Markup`. Attributes need double quotes. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((all, part, index) => all + render(values[index - 1]) + part));
}

/** Text that has a bound of its own, and so is not clipped. */
export function longText(text: string): Markup {
  return new Markup(defusedMarkup(plainText(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)));
}

/** Shows the first of many items, and says how many are left out. */
export function some<T>(items: readonly T[], show: (item: T) => Content): Content {
  return [items.slice(0, MOST_ROWS).map(show), leftOut(items.length)];
}

/** Empty columns are left out. On a narrow screen each row becomes a card, whose cells carry their column's name. */
export function table(header: string[], rows: Content[][]): Content {
  if (rows.length === 0) return undefined;
  const isShown = header.map((_, at) => rows.some((cells) => render(cells[at]) !== ''));
  const cell = (content: Content, at: number): Content =>
    isShown[at] && html`<td data-label="${header[at]}"><div>${content}</div></td>`;
  const body = rows.slice(0, MOST_ROWS).map((cells) => html`<tr>${cells.map(cell)}</tr>`);
  const head = header.map((name, at) => isShown[at] && html`<th scope="col">${name}</th>`);
  return html`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>${leftOut(rows.length)}`;
}

export function section(title: string, ...content: Content[]): Markup {
  return html`<section class="card"><h3>${title}</h3>${content}</section>`;
}

export function badge(tone: string, label: string = tone): Markup {
  return html`<span class="badge" data-tone="${tone}">${label}</span>`;
}

export function code(text: string): Markup {
  return html`<code>${text}</code>`;
}

export function note(text: string | false | undefined): Content {
  return text && html`<p class="note">${text}</p>`;
}

export function remedy(help: string | undefined): Content {
  return help && html`<pre class="remedy">${help}</pre>`;
}

function leftOut(count: number): Content {
  return note(count > MOST_ROWS && `${count - MOST_ROWS} more are in report.json.`);
}

function render(value: Content): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(render).join('');
  if (value === false || value === null || value === undefined) return '';
  const text = String(value);
  return longText(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text).source;
}
