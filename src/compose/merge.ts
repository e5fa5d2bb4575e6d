import { itemsAt, keysIn, type Value } from './document.ts';

const MAPS = ['environment', 'depends_on', 'networks'];
const REPLACED = ['command', 'entrypoint'];

/** Gives the keys of a service that have two spellings the one in which they merge. */
export function normalize(service: Value, name: string): Value {
  const keys = new Map(keysIn(service, name));
  for (const [key, value] of keys) {
    const items = itemsAt(service, key);
    if (key === 'env_file') keys.set(key, { ...value, text: undefined, keys: undefined, items });
    if (!MAPS.includes(key) || value.keys) continue;
    const pairs = items.map((item): [string, Value] => {
      const [first = '', text] = (item.text ?? '').split(/=(.*)/s);
      return [first, { ...item, text }];
    });
    keys.set(key, { ...value, text: undefined, items: undefined, keys: new Map(pairs) });
  }
  return { ...service, keys };
}

/** As Compose lays one file over another: maps merge, lists grow, and the rest is replaced. */
export function merge(base: Value | undefined, over: Value): Value {
  if (over.tag === '!override') return merge(undefined, { ...over, tag: undefined });
  if (over.items) return { ...over, items: [...(base?.items ?? []), ...over.items] };
  if (!over.keys) return over.text === undefined && base?.keys ? base : over;
  const keys = new Map(base?.keys);
  for (const [key, value] of over.keys) {
    if (value.tag === '!reset') keys.delete(key);
    else keys.set(key, merge(REPLACED.includes(key) && !value.keys ? undefined : keys.get(key), value));
  }
  return { ...(base ?? over), text: undefined, items: undefined, keys };
}
