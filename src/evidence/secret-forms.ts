import { plainText } from './plain-text.ts';

export interface Form {
  text: string;
  /** It may be broken over lines, as base64 is. */
  wraps: boolean;
}

// Masking anything shorter would hide ordinary words, and show where the secret stands.
const SHORTEST = 4;
const SHORTEST_DERIVED = 8;
const LONGEST = 1024;

/** The ways in which a secret turns up in output. */
export function formsOf(secret: string): Form[] {
  const value = secret.trim();
  if (value.length < SHORTEST) return [];
  const lines = value.split(/\r?\n/).map((line) => line.trim());
  const percent = encodeURIComponent(Buffer.from(value).toString());
  const derived = [
    ...lines,
    percent,
    percent.replace(/%[0-9A-F]{2}/g, (escape) => escape.toLowerCase()),
    percent.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
    new URLSearchParams({ v: value }).toString().slice(2),
    JSON.stringify(value).slice(1, -1),
    // Host names are recorded in lower case.
    value.toLowerCase(),
  ];
  const long = (text: string): boolean => text.length >= SHORTEST_DERIVED;
  return [
    ...[value, plainText(value), ...derived.filter(long)].flatMap(inPieces).map((text) => ({ text, wraps: false })),
    ...base64Forms(value)
      .filter(long)
      .flatMap(inPieces)
      .map((text) => ({ text, wraps: true })),
  ];
}

// Inside longer data a value starts at one of three offsets, and its first and last digits depend on its neighbours.
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inner = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), ...inner].flatMap((form) => [
    form,
    form.replaceAll('+', '-').replaceAll('/', '_'),
    encodeURIComponent(form),
  ]);
}

// A regular expression has a limit on its size, and a stream holds back as much as the longest form.
function inPieces(text: string): string[] {
  const pieces = Array.from({ length: Math.ceil(text.length / LONGEST) }, (_, index) => index * LONGEST);
  return pieces.map((start) => text.slice(Math.max(0, Math.min(start, text.length - LONGEST)), start + LONGEST));
}
