import type { Answer } from '../answer.ts';

export type Fields = Record<string, unknown>;

export interface Call {
  body: Fields;
  /** What the route's pattern captured. */
  name: string;
  query: URLSearchParams;
}

export type Route = [method: string, path: RegExp, answer: (call: Call) => Answer];

export interface Fake {
  routes: Route[];
  /** Default: as JSON. */
  readBody?: (text: string) => Fields;
}

/** A request that the real service would refuse too. */
export class BadRequest extends Error {}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function textIn(body: Fields, key: string): string {
  const value = body[key];
  if (typeof value !== 'string' || value === '') throw new BadRequest(`\`${key}\` is missing`);
  return value;
}

export function listIn(body: Fields, key: string): unknown[] {
  const value = body[key];
  if (!Array.isArray(value) || value.length === 0) throw new BadRequest(`\`${key}\` must be a list with entries`);
  return value;
}
