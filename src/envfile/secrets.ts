import { randomBytes } from 'node:crypto';
import type { Assignment } from './parse.ts';

// Names are matched whole, and only neutral prefixes pass: an unknown one may be a provider's.
const PREFIX = '(?:(?:APP|API|ADMIN|AUTH|BACKEND|SERVER|WEB|USER|EXPRESS|NUXT|DJANGO|FLASK|RAILS)_)?';
const LOCAL_NAMES = [
  `${PREFIX}(?:SESSION|COOKIE|CSRF)_(?:SECRET|SECRET_KEY|SIGNING_KEY|ENCRYPTION_KEY|PASSWORD)`,
  `${PREFIX}JWT_(?:(?:ACCESS|REFRESH)_)?(?:TOKEN_)?(?:SECRET|SECRET_KEY)`,
  `${PREFIX}(?:(?:DATA|DB|TOKEN)_)?ENCRYPTION_(?:KEY|SECRET)`,
  '(?:NEXTAUTH|NEXT_AUTH|AUTH|BETTER_AUTH|PAYLOAD|REFRESH_TOKEN)_SECRET',
  '(?:DJANGO|FLASK)_SECRET_KEY',
  'SECRET_KEY(?:_BASE)?|APP_KEY|APP_SECRET|ACCESS_TOKEN_SECRET|API_TOKEN_SALT|TRANSFER_TOKEN_SALT',
];
const LOCAL = new RegExp(`^(?:${LOCAL_NAMES.join('|')})$`);

// Names that providers use too, each with the neighbours that give that away.
const ISSUED_BESIDE: Record<string, RegExp> = {
  SECRET_KEY: /^(?:ACCESS_KEY(?:_ID)?|(?:API|PUBLIC|PUBLISHABLE|SITE)_KEY|(?:APP|CLIENT|MERCHANT|SECRET)_ID)$/,
  APP_KEY: /^(?:APP_ID|APP_SECRET|API_KEY)$/,
  APP_SECRET: /^(?:APP_ID|APP_KEY|PAGE_ACCESS_TOKEN)$/,
  ACCESS_TOKEN_SECRET: /^(?:ACCESS_TOKEN|CONSUMER_KEY)$/,
  JWT_SECRET: /^(?:ANON_KEY|SERVICE_ROLE_KEY)$|SUPABASE/,
};

/** Whether any random value will do for `key`, in a file that has `keys`. In doubt, it will not. */
export function isLocalSecret(key: string, keys: string[]): boolean {
  if (!LOCAL.test(key)) return false;
  const isLaravelKey = key === 'APP_KEY' && keys.includes('APP_ENV') && keys.includes('APP_DEBUG');
  return isLaravelKey || !keys.some((neighbour) => ISSUED_BESIDE[key]?.test(neighbour));
}

/** A random value in the form that the template asks for. It never needs quotes, and holds no # or $. */
export function generateSecret({ key, value, comment }: Assignment): string {
  if (key === 'APP_KEY') return `base64:${randomBytes(32).toString('base64')}`;
  const hints = `${value}\n${comment}`;
  const [, encoding, bytes] = /\brand -(hex|base64) (\d{2,3})\b/.exec(hints) ?? [];
  if (Number(bytes) >= 16) return randomBytes(Number(bytes)).toString(encoding === 'hex' ? 'hex' : 'base64');

  // A cipher takes a key of one length only; elsewhere a stated length is a minimum.
  const stated = Number(/(?<!\d)(\d{2,3})[ _-]?(?:hex )?char/i.exec(hints)?.[1] ?? 64);
  const length = Math.max(stated, key.includes('ENCRYPTION') ? 16 : 64);
  return randomBytes(length).toString('hex').slice(0, length);
}
