import { BadRequest, type Fields, fieldsOf, textIn } from './route.ts';
import { MAX_FORM_LENGTH } from './stripe-form.ts';

export type Kind = 'product' | 'price' | 'customer';

/** An error that seed scripts tell from others by its code. */
export class StripeError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

const MAX_OBJECTS = 2000;
const INTERVALS = ['day', 'week', 'month', 'year'];
const PREFIXES = { product: 'prod', price: 'price', customer: 'cus' };

/** The fields that a request can set, as they are where it does not. */
const DEFAULTS: Record<Kind, Fields> = {
  product: {
    ...nulls('name description default_price shippable statement_descriptor tax_code unit_label url'),
    active: true,
    images: [],
    marketing_features: [],
    type: 'service',
  },
  price: {
    ...nulls('product currency unit_amount unit_amount_decimal custom_unit_amount recurring lookup_key nickname'),
    ...nulls('tiers tiers_mode transform_quantity'),
    active: true,
    billing_scheme: 'per_unit',
    tax_behavior: 'unspecified',
  },
  customer: {
    ...nulls('name email description phone address shipping default_source'),
    balance: 0,
    invoice_settings: nulls('custom_fields default_payment_method footer rendering_options'),
    preferred_locales: [],
    tax_exempt: 'none',
  },
};

/** What a scenario's steps have created. It starts empty. */
export class StripeAccount {
  readonly #objects = new Map<string, Fields>();
  #serial = 0;

  /** Newest first. */
  all(kind: Kind): Fields[] {
    return [...this.#objects.values()].filter(({ object }) => object === kind).toReversed();
  }

  /** Stripe answers 404 for an id in the path, and 400 for one in a parameter. */
  get(kind: Kind, id: string, status = 404): Fields {
    const found = this.#objects.get(id);
    if (found?.object === kind) return found;
    throw new StripeError(status, 'resource_missing', `No such ${kind}: '${id}'`);
  }

  create(kind: Kind, given: Fields): Fields {
    if (this.#objects.size >= MAX_OBJECTS) throw new BadRequest(`it holds at most ${MAX_OBJECTS} objects`);
    const fresh = `${PREFIXES[kind]}_firstrunfake${++this.#serial}`;
    const id = kind === 'product' && given.id !== undefined ? textIn(given, 'id') : fresh;
    if (this.#objects.has(id)) throw new StripeError(400, 'resource_already_exists', 'Product already exists.');
    if (kind === 'product') textIn(given, 'name');
    const fields = kind === 'price' ? { ...given, ...this.#completePrice(given) } : given;
    const created = Math.floor(Date.now() / 1000);
    const base = { id, object: kind, created, livemode: false, metadata: {}, ...DEFAULTS[kind] };
    const type = kind === 'price' && { type: given.recurring ? 'recurring' : 'one_time' };
    const made = this.#save(kind, { ...base, ...type }, fields);
    if (kind !== 'product' || given.default_price_data === undefined) return made;
    const price = this.create('price', { ...fieldsOf(given.default_price_data), product: id });
    return this.#save(kind, made, { default_price: price.id });
  }

  update(kind: Kind, id: string, given: Fields): Fields {
    const fixed = ['product', 'currency', 'unit_amount', 'unit_amount_decimal', 'recurring'].find((key) => given[key]);
    if (fixed) throw new StripeError(400, 'parameter_unknown', `Received unknown parameter: ${fixed}`);
    if (given.default_price) this.get('price', textIn(given, 'default_price'), 400);
    return this.#save(kind, this.get(kind, id), given);
  }

  remove(kind: Kind, id: string): Fields {
    this.get(kind, id);
    if (this.all('price').some(({ product }) => product === id))
      throw new BadRequest('a product that has prices cannot be deleted');
    this.#objects.delete(id);
    return { id, object: kind, deleted: true };
  }

  #completePrice(given: Fields): Fields {
    const currency = textIn(given, 'currency').toLowerCase();
    const amount = given.unit_amount ?? given.unit_amount_decimal;
    if ((amount ?? given.custom_unit_amount ?? given.tiers) === undefined)
      throw new BadRequest('`unit_amount` is missing');
    const recurring = given.recurring === undefined ? undefined : fieldsOf(given.recurring);
    if (recurring && !INTERVALS.includes(textIn(recurring, 'interval')))
      throw new BadRequest(`\`interval\` must be one of ${INTERVALS.join(', ')}`);
    const product = given.product_data
      ? this.create('product', fieldsOf(given.product_data))
      : this.get('product', textIn(given, 'product'), 400);
    return {
      currency,
      product: product.id,
      unit_amount: Number.isInteger(Number(amount)) ? Number(amount) : null,
      unit_amount_decimal: given.unit_amount_decimal ?? (amount === undefined ? null : JSON.stringify(amount)),
      ...(recurring && {
        recurring: { interval_count: 1, usage_type: 'licensed', ...nulls('meter trial_period_days'), ...recurring },
      }),
    };
  }

  /** An empty value unsets a field, or a key of `metadata`. */
  #save(kind: Kind, before: Fields, given: Fields): Fields {
    const set = Object.entries(DEFAULTS[kind])
      .filter(([key]) => given[key] !== undefined)
      .map(([key, unset]) => [key, given[key] === '' ? unset : given[key]]);
    const notes = given.metadata === '' ? {} : { ...fieldsOf(before.metadata), ...fieldsOf(given.metadata) };
    const metadata = Object.fromEntries(Object.entries(notes).filter(([, value]) => value !== ''));
    const after: Fields = { ...before, ...Object.fromEntries(set), metadata };
    if (JSON.stringify(after).length > MAX_FORM_LENGTH) throw new BadRequest(`the ${kind} is too large`);
    const holder = this.all('price').find((one) => one.id !== after.id && one.lookup_key === after.lookup_key);
    if (holder && after.lookup_key) {
      if (!given.transfer_lookup_key) throw new BadRequest('another price has that `lookup_key`');
      holder.lookup_key = null;
    }
    this.#objects.set(textIn(after, 'id'), after);
    return after;
  }
}

function nulls(keys: string): Fields {
  return Object.fromEntries(keys.split(' ').map((key) => [key, null]));
}
