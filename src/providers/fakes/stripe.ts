import { unescape as unescapeUrl } from 'node:querystring';
import { json } from '../answer.ts';
import { BadRequest, type Fake, type Fields, fieldsOf, type Route } from './route.ts';
import { type Kind, StripeAccount, StripeError } from './stripe-account.ts';
import { readForm } from './stripe-form.ts';

const MAX_PAGE = 100;
const MAX_EXPANSION_DEPTH = 4;
/** The fields that hold an id, and that `expand` fills in. */
const LINKS = new Map<string, Kind>([
  ['product', 'product'],
  ['default_price', 'price'],
]);
const NO_MONEY = [{ amount: 0, currency: 'usd', source_types: { card: 0 } }];

/** What seed scripts and pricing pages use. Nothing that takes a payment is here. */
export function openStripe(): Fake {
  const account = new StripeAccount();
  const route = (method: string, path: string, work: (given: Fields, id: string) => Fields): Route => [
    method,
    new RegExp(`^/v1/${path}$`),
    ({ body, name, query }) => {
      const given = { ...readForm(query.toString()), ...body };
      const paths = listOf(given.expand).map((one) => String(one).split('.'));
      if (paths.some((keys) => keys.length > MAX_EXPANSION_DEPTH)) throw new BadRequest('`expand` goes too deep');
      try {
        return json(paths.reduce<unknown>((done, keys) => expand(account, done, keys), work(given, unescapeUrl(name))));
      } catch (error) {
        if (!(error instanceof StripeError)) throw error;
        const { status, code, message } = error;
        return json({ error: { type: 'invalid_request_error', code, message } }, status);
      }
    },
  ];
  const routes = (['product', 'price', 'customer'] as const).flatMap((kind) => {
    const one = `${kind}s/(?!search$)([^/]+)`;
    return [
      route('POST', `${kind}s`, (given) => account.create(kind, given)),
      route('GET', `${kind}s`, (given) => list(account, kind, given)),
      route('GET', one, (_, id) => account.get(kind, id)),
      route('POST', one, (given, id) => account.update(kind, id, given)),
      ...(kind === 'price' ? [] : [route('DELETE', one, (_, id) => account.remove(kind, id))]),
    ];
  });
  const balance = { object: 'balance', livemode: false, available: NO_MONEY, pending: NO_MONEY };
  return { routes: [...routes, route('GET', 'balance', () => balance)], readBody: readForm };
}

function list(account: StripeAccount, kind: Kind, given: Fields): Fields {
  const { limit = 10, starting_after: after, ending_before: before } = given;
  const size = Number(limit);
  if (!(size >= 1 && size <= MAX_PAGE)) throw new BadRequest(`\`limit\` must be from 1 to ${MAX_PAGE}`);
  const all = account.all(kind);
  const indexOf = (id: string): number => all.indexOf(account.get(kind, id, 400));
  const found = all
    .slice(typeof after === 'string' ? indexOf(after) + 1 : 0, typeof before === 'string' ? indexOf(before) : undefined)
    .filter((one) => fits(one, given));
  const data = before === undefined ? found.slice(0, size) : found.slice(-size);
  return { object: 'list', url: `/v1/${kind}s`, has_more: found.length > size, data };
}

function fits(one: Fields, filter: Fields): boolean {
  const equal = ['active', 'currency', 'email', 'product', 'shippable', 'type', 'url'];
  const among = (values: unknown, value: unknown): boolean => values === undefined || listOf(values).includes(value);
  return (
    equal.every((key) => among(filter[key], one[key])) &&
    among(filter.ids, one.id) &&
    among(filter.lookup_keys, one.lookup_key) &&
    Object.entries(fieldsOf(filter.recurring)).every(([key, value]) => fieldsOf(one.recurring)[key] === value)
  );
}

function expand(account: StripeAccount, value: unknown, keys: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => expand(account, item, keys));
  const [key, ...rest] = keys;
  if (key === undefined || !Object.hasOwn(fieldsOf(value), key)) return value;
  const [inner, kind] = [fieldsOf(value)[key], LINKS.get(key)];
  const filled = kind && typeof inner === 'string' ? account.get(kind, inner) : inner;
  return { ...fieldsOf(value), [key]: expand(account, filled, rest) };
}

function listOf(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}
