import { plainText } from './plain-text.ts';

export const MASK = '***';

// Masking anything shorter would hide ordinary words, and show where the secret stands.
const SHORTEST = 4;
const SHORTEST_ENCODED = 8;

/** Masks known secrets in text, also in their base64 and URL-encoded forms. */
export class Redactor {
  readonly #forms = new Set<string>();
  #compiled: RegExp | undefined;

  add(secret: string): void {
    for (const form of formsOf(secret)) this.#forms.add(form);
    this.#compiled = undefined;
  }

  get #pattern(): RegExp | undefined {
    if (this.#compiled || this.#forms.size === 0) return this.#compiled;
    const longestFirst = [...this.#forms].sort((a, b) => b.length - a.length);
    this.#compiled = new RegExp(longestFirst.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g');
    return this.#compiled;
  }

  redact(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, MASK) : text;
  }

  /** Fit to be stored or shown. */
  clean(text: string): string {
    return this.redact(plainText(text));
  }

  /** How much of `text` can be redacted now, whatever follows it. */
  settledLength(text: string): number {
    let end = text.length;
    for (const form of this.#forms) {
      let at = text.indexOf(form.charAt(0), Math.max(0, text.length - form.length + 1));
      while (at !== -1 && at < end && !form.startsWith(text.slice(at))) at = text.indexOf(form.charAt(0), at + 1);
      if (at !== -1 && at < end) end = at;
    }
    if (end === text.length || !this.#pattern) return end;
    for (const match of text.matchAll(this.#pattern)) {
      if (match.index < end && match.index + match[0].length > end) return match.index;
    }
    return end;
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
    const text = this.#held + piece;
    const end = this.#redactor.settledLength(text);
    this.#held = text.slice(end);
    return this.#redactor.redact(text.slice(0, end));
  }

  end(): string {
    const text = this.#held;
    this.#held = '';
    return this.#redactor.redact(text);
  }
}

function formsOf(secret: string): string[] {
  const value = secret.trim();
  if (value.length < SHORTEST) return [];
  const percent = encodeURIComponent(Buffer.from(value).toString());
  const encoded = [
    ...value.split(/\r?\n/).map((line) => line.trim()),
    percent,
    percent.replace(/%[0-9A-F]{2}/g, (escape) => escape.toLowerCase()),
    new URLSearchParams({ v: value }).toString().slice(2),
    JSON.stringify(value).slice(1, -1),
    // Host names are recorded in lower case.
    value.toLowerCase(),
    ...base64Forms(value),
  ];
  return [value, plainText(value), ...encoded.filter((form) => form.length >= SHORTEST_ENCODED)].filter(Boolean);
}

// Inside longer data a value starts at one of three offsets, and its first and last digits depend on its neighbours.
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inner = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), ...inner].flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
}
