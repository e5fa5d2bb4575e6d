import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import Stripe from 'stripe';
import { interceptionFor } from '../../src/providers/serve.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { listenOnLoopback } from '../support/loopback.ts';

let server, stripe;

beforeEach(async () => {
  const text = 'scenarios: { a: { providers: { stripe: fake } } }';
  const [provider] = loadScenarios({ file: 'f.yml', text }, { names: [] })[0].providers;
  const fake = interceptionFor({ provider, record: { requests: [], unlisted: 0 }, onUnknown() {} });
  server = await listenOnLoopback(createServer((request, response) => fake.serve({ step: 'seed', request, response })));
  stripe = new Stripe('sk_test_any', { host: '127.0.0.1', port: server.port, protocol: 'http', telemetry: false });
});
afterEach(() => server.close());

const ids = ({ data }) => data.map(({ id }) => id);
const price = (more) => stripe.prices.create({ currency: 'usd', unit_amount: 5, product_data: { name: 'P' }, ...more });
const post = (path, body) =>
  fetch(`${server.url}/v1/${path}`, { method: 'POST', headers: { authorization: 'Bearer a' }, body });

test('what a seed script creates, a pricing page lists', async () => {
  const team = await stripe.products.create({ name: 'Team', images: ['a', 'b'], metadata: { 1: 'x', limit: 'none' } });
  expect(team).toMatchObject({ object: 'product', active: true, description: null, images: ['a', 'b'] });
  expect(team.metadata).toEqual({ 1: 'x', limit: 'none' });
  const recurring = { interval: 'month', trial_period_days: 7 };
  const monthly = await stripe.prices.create({ product: team.id, unit_amount: 900, currency: 'USD', recurring });
  await price({ recurring: { interval: 'year' }, active: false });
  const default_price_data = { currency: 'eur', unit_amount: 100 };
  await stripe.products.create({ id: 'one off', name: 'Once', default_price_data });

  const { data } = await stripe.prices.list({ expand: ['data.product'], active: true, type: 'recurring' });
  expect(data).toMatchObject([
    { unit_amount: 900, currency: 'usd', product: { name: 'Team' }, recurring: { ...recurring, interval_count: 1 } },
  ]);
  expect(String(data[0].unit_amount_decimal)).toBe('900');
  expect(ids(await stripe.prices.list({ recurring: { interval: 'month' } }))).toEqual([monthly.id]);
  expect(
    (await stripe.products.list({ ids: [team.id, 'one off'], expand: ['data.default_price'] })).data,
  ).toMatchObject([
    { name: 'Once', default_price: { unit_amount: 100, type: 'one_time', recurring: null } },
    { name: 'Team', default_price: null },
  ]);
  expect((await stripe.products.retrieve('one off')).default_price).toMatch(/^price_/);
  expect((await stripe.balance.retrieve()).livemode).toBe(false);
});

test('objects are updated and deleted', async () => {
  const { id } = await stripe.customers.create({ email: 'a@example.com', name: 'A', metadata: { a: '1', b: '2' } });
  const updated = await stripe.customers.update(id, { name: '', metadata: { a: '', c: '3' } });
  expect([updated.name, updated.metadata]).toEqual([null, { b: '2', c: '3' }]);
  expect(ids(await stripe.customers.list({ email: 'a@example.com' }))).toEqual([id]);
  expect(await stripe.customers.del(id)).toEqual({ id, object: 'customer', deleted: true });
  expect(ids(await stripe.customers.list())).toEqual([]);

  const old = await price({ lookup_key: 'pro' });
  await expect(price({ lookup_key: 'pro' })).rejects.toThrow('lookup_key');
  const tiers = [{ up_to: 'inf', unit_amount: 2 }];
  const next = await price({ lookup_key: 'pro', transfer_lookup_key: true, unit_amount: undefined, tiers });
  expect(next).toMatchObject({ unit_amount: null, tiers: [{ up_to: null, unit_amount: 2 }] });
  expect(ids(await stripe.prices.list({ lookup_keys: ['pro'] }))).toEqual([next.id]);
  expect((await stripe.products.update(old.product, { default_price: old.id })).default_price).toBe(old.id);
  await expect(stripe.products.del(old.product)).rejects.toThrow('has prices');
});

test('lists come newest first, in pages', async () => {
  const made = [];
  for (let n = 0; n < 12; n++) made.unshift((await stripe.customers.create()).id);
  expect(ids(await stripe.customers.list())).toEqual(made.slice(0, 10));
  expect(ids({ data: await stripe.customers.list({ limit: 5 }).autoPagingToArray({ limit: 99 }) })).toEqual(made);
  expect(ids(await stripe.customers.list({ limit: 2, ending_before: made[5] }))).toEqual(made.slice(3, 5));
});

test.each([
  [() => stripe.products.retrieve('none'), 404, 'resource_missing'],
  [() => price({ product: 'none', product_data: undefined }), 400, 'resource_missing'],
  [() => stripe.products.create({ id: 'taken', name: 'B' }), 400, 'resource_already_exists'],
  [async () => stripe.prices.update((await price()).id, { unit_amount: 6 }), 400, 'parameter_unknown'],
  [() => stripe.products.create({}), 400, '`name` is missing'],
  [() => stripe.products.create({ name: 'B', active: 'yes' }), 400, 'true or false'],
  [() => price({ unit_amount: 9.99 }), 400, 'whole number'],
  [() => price({ unit_amount: undefined }), 400, '`unit_amount` is missing'],
  [() => price({ recurring: { interval: 'monthly' } }), 400, 'day, week'],
  [() => stripe.prices.list({ limit: 101 }), 400, '1 to 100'],
  [() => stripe.prices.list({ expand: ['a.b.c.d.e'] }), 400, 'too deep'],
  [() => stripe.products.search({ query: 'name:"A"' }), 404, 'no reply for GET /v1/products/search'],
  [() => stripe.paymentIntents.create({ amount: 1, currency: 'usd' }), 404, 'no reply for POST /v1/payment_intents'],
])('a request that cannot succeed is refused (%#)', async (call, statusCode, words) => {
  await stripe.products.create({ id: 'taken', name: 'A' });
  const error = await call().catch((thrown) => thrown);
  expect([error.statusCode, `${error.code} ${error.message}`]).toEqual([statusCode, expect.stringContaining(words)]);
});

test('a form is only data, and has limits', async () => {
  const made = await post('products', 'name=A&images[]=a&images[]=b&__proto__[x]=1&constructor[prototype][x]=1');
  expect([(await made.json()).images, {}.x]).toEqual([['a', 'b'], undefined]);
  const { id } = await stripe.customers.create({ name: 'n'.repeat(30_000) });
  for (const body of [`a${'[a]'.repeat(9)}=1`, `a=${'a'.repeat(50_000)}`, `phone=${'1'.repeat(30_000)}`])
    expect((await post(`customers/${id}`, body)).status).toBe(400);
});
