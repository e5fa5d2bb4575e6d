import { findKeyShapes, type Span, unfinishedShapeAt } from './key-shapes.ts';
import { plainText } from './plain-text.ts';
import { type Form, formsOf } from './secret-forms.ts';

export const MASK = '***';

const HEAD_LENGTH = 4;
const MOST_REMEMBERED = 10_000;
const LONGEST_REMEMBERED = 500;

/** Masks known secrets and well-known key shapes, also in their base64 and URL-encoded forms. */
export class Redactor {
  /** By their first characters, which one small pattern finds however many secrets there are. */
  readonly #forms = new Map<string, Map<string, Form>>();
  #heads: RegExp | undefined;
  /** Texts that were found clean. A scenario's connections are cleaned again at each change. */
  readonly #harmless = new Set<string>();
  readonly #secrets: string[] = [];
  readonly #extended: Redactor[] = [];

  /** One that masks these too, for a text in which alone they are secret. */
  with(secrets: string[]): Redactor {
    const extended = new Redactor();
    for (const secret of [...this.#secrets, ...secrets]) extended.add(secret);
    this.#extended.push(extended);
    return extended;
  }

  add(secret: string): void {
    this.#secrets.push(secret);
    for (const extended of this.#extended) extended.add(secret);
    for (const form of formsOf(secret).filter(({ text }) => text.length >= HEAD_LENGTH)) {
      const head = form.text.slice(0, HEAD_LENGTH);
      const known = this.#forms.get(head) ?? new Map<string, Form>();
      this.#forms.set(head, known.set(`${form.wraps} ${form.text}`, form));
    }
    this.#heads = undefined;
    this.#harmless.clear();
  }

  redact(text: string): string {
    return mask(text, this.#scan(text).spans);
  }

  /** Fit to be stored or shown. */
  clean(text: string): string {
    if (this.#harmless.has(text)) return text;
    const cleaned = this.redact(plainText(text));
    if (cleaned === text && text.length <= LONGEST_REMEMBERED && this.#harmless.size < MOST_REMEMBERED)
      this.#harmless.add(text);
    return cleaned;
  }

  /** Redacts as much of `text` as is safe whatever follows it, and returns the rest as it is. */
  redactSettled(text: string): { settled: string; rest: string } {
    const { spans, openAt } = this.#scan(text);
    const unsure = Math.min(openAt, unfinishedShapeAt(text), this.#unfinishedHeadAt(text));
    // A span that reaches the end may still grow.
    const cut = spans.reduce(
      (at, [start, end]) => (end > unsure || end === text.length ? Math.min(at, start) : at),
      unsure,
    );
    const before = spans.filter(([start]) => start < cut);
    return { settled: mask(text.slice(0, cut), before), rest: text.slice(cut) };
  }

  /** `openAt` is where a secret has begun that the text ends within. */
  #scan(text: string): { spans: Span[]; openAt: number } {
    const spans = findKeyShapes(text);
    let openAt = text.length;
    if (this.#forms.size === 0) return { spans, openAt };
    const heads = (this.#heads ??= headPattern([...this.#forms.keys()]));
    heads.lastIndex = 0;
    for (let match = heads.exec(text); match; match = heads.exec(text)) {
      const unwrapped = match[0].length > HEAD_LENGTH ? match[0].replaceAll('\n', '') : match[0];
      for (const form of (this.#forms.get(match[0]) ?? this.#forms.get(unwrapped))?.values() ?? []) {
        const end = matchEnd(form, text, match.index);
        if (end === 'open') openAt = Math.min(openAt, match.index);
        else if (end !== undefined) spans.push([match.index, end]);
      }
      // Secrets may overlap.
      heads.lastIndex = match.index + 1;
    }
    return { spans, openAt };
  }

  #unfinishedHeadAt(text: string): number {
    for (let at = Math.max(0, text.length - HEAD_LENGTH); at < text.length; at++) {
      // An ordinary line must not be held back for its last letter: only base64 goes on after a newline.
      const wraps = /^(?:[\w+/-]{16})?$/.test(text.slice(Math.max(0, at - 16), at));
      const begun = [text.slice(at), wraps ? text.slice(at).replaceAll('\n', '') : ''].filter(Boolean);
      for (const head of this.#forms.keys()) if (begun.some((start) => head.startsWith(start))) return at;
    }
    return text.length;
  }
}

/** Redacts text that arrives in pieces, holding back only what may be the start of a secret. */
export class RedactingStream {
  readonly #redactor: Redactor;
  #held = '';

  constructor(redactor: Redactor) {
    this.#redactor = redactor;
  }

  push(piece: string): string {
    const { settled, rest } = this.#redactor.redactSettled(this.#held + piece);
    this.#held = rest;
    return settled;
  }

  end(): string {
    const text = this.#held;
    this.#held = '';
    return this.#redactor.redact(text);
  }
}

function headPattern(heads: string[]): RegExp {
  const escaped = (head: string): string[] =>
    head.split('').map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return new RegExp(heads.map((head) => escaped(head).join('\\n?')).join('|'), 'g');
}

function matchEnd({ text: form, wraps }: Form, text: string, start: number): number | 'open' | undefined {
  let at = start;
  for (let index = 0; index < form.length; index++, at++) {
    if (wraps && text[at] === '\n') at++;
    if (at >= text.length) return 'open';
    // `cutAtSpace` may have left the first words of a secret that has several.
    if (text[at] !== form[index]) return text.startsWith(' …', at - 1) ? at : undefined;
  }
  return at;
}

function mask(text: string, spans: Span[]): string {
  let masked = '';
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > done || masked === '') masked += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}
