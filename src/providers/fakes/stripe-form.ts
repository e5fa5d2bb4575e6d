import { BadRequest, type Fields } from './route.ts';

export const MAX_FORM_LENGTH = 50_000;

const MAX_DEPTH = 8;
// A form has only text. These are the keys whose values Stripe answers as numbers and booleans.
const WHOLE_NUMBER = /^(?:(?:unit|flat)_amount|balance|interval_count|trial_period_days|up_to|limit|divide_by)$/;
const BOOLEAN = /^(?:active|shippable|enabled|transfer_lookup_key)$/;

/** Reads `a[b]=1&c[0]=x&d[]=y`, as Stripe's clients write a body or a query. */
export function readForm(text: string): Fields {
  if (text.length > MAX_FORM_LENGTH) throw new BadRequest('the request is too large');
  const form: Fields = Object.create(null);
  for (const [index, [name, value]] of [...new URLSearchParams(text)].entries()) {
    const keys = name.split('[').map((key) => key.replace(/\]$/, '') || String(index));
    if (keys.length > MAX_DEPTH) throw new BadRequest('a parameter is nested too deeply');
    const last = keys.pop() ?? '';
    const parent = keys.reduce<Fields>(
      (outer, key) => (outer[key] = (typeof outer[key] === 'object' && outer[key]) || Object.create(null)),
      form,
    );
    parent[last] = keys.includes('metadata') ? value : typed(last, value);
  }
  return withLists(form) as Fields;
}

function typed(key: string, value: string): unknown {
  if (BOOLEAN.test(key)) {
    if (/^(?:true|false)$/i.test(value)) return value.toLowerCase() === 'true';
    throw new BadRequest(`\`${key}\` must be true or false`);
  }
  if (!WHOLE_NUMBER.test(key)) return value;
  if (key === 'up_to' && value === 'inf') return null;
  if (/^-?\d+$/.test(value)) return Number(value);
  throw new BadRequest(`\`${key}\` must be a whole number`);
}

function withLists(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, one]) => [key, key === 'metadata' ? one : withLists(one)] as const);
  const isList = entries.length > 0 && entries.every(([key]) => /^\d+$/.test(key));
  return isList ? entries.map(([, one]) => one) : Object.fromEntries(entries);
}
