import * as z from 'zod';
import { parseHostPattern } from '../hosts/pattern.ts';
import { denialBackoff } from './backoff-schema.ts';
import { checkEnvName, checkHost } from './checks.ts';
import { type Complaint, integer, key, list, section, text, withoutEmptyKeys } from './fields.ts';
import { quote } from './problems.ts';

const MODES = ['block', 'fake', 'real'] as const;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const PRINTABLE = /^[ -~]*$/;

const reply = z.preprocess(
  withoutEmptyKeys,
  z.strictObject({
    method: text(needs(/^[A-Za-z]+$/, 'Use a method such as GET or POST.'))
      .optional()
      .describe('Default: any.'),
    path: text(needs(/^\/[^\s?#]*$/, 'Give a path with no query, such as /v1/customers/*.')).describe(
      'The path, without its query. * stands for any part of one segment.',
    ),
    status: integer(200, 599).optional().describe('Default: 200.'),
    headers: z
      .record(key(needs(TOKEN, 'Use a header name.')), text(needs(PRINTABLE, 'Use one line of ASCII.')))
      .optional()
      .describe("The reply's headers."),
    body: z.unknown().optional().describe('Text is sent as it is, and anything else as JSON.'),
  }),
);

const settings = section({
  mode: z.enum(MODES).describe('Default: block.'),
  secret: text(checkEnvName).describe("For real: the caller's secret that holds the key. Default: the key variable."),
  hosts: list(text(checkProviderHost)).describe('host or *.host. For a built-in provider, only some of its own.'),
  'key-variable': list(text(checkEnvName)).describe('The variables in which steps find the fake key or placeholder.'),
  header: text(checkHeader).describe('A name, or "Name: text {key}". Default: "Authorization: Bearer {key}".'),
  check: text(needs(/^\/[!-~]*$/, 'Give a path such as /v1/account.')).describe('The path that provider-check gets.'),
  'max-requests': integer(1, 1000).describe('For real: the most requests that the scenario may send. Default: 10.'),
  replies: z.array(reply).describe('For fake: canned replies. The first that fits wins, also over a built-in one.'),
  'denial-backoff': denialBackoff,
});

const provider = z
  .preprocess((value) => (typeof value === 'string' ? { mode: value } : value), settings)
  .meta({ type: ['object', 'string', 'null'], anyOf: [{ type: ['object', 'null'] }, { enum: MODES }] });

export const providers = z
  .record(key(needs(/^[A-Za-z0-9][\w-]{0,63}$/, 'Use letters, digits, "-" and "_".')), provider)
  .describe('Paid APIs, by name: block (the default for each), fake or real.');

export type WrittenProvider = z.output<typeof settings>;

function needs(form: RegExp, help: string): (value: string) => Complaint | undefined {
  return (value) => (form.test(value) ? undefined : { message: `cannot be ${quote(value)}`, help });
}

function checkProviderHost(entry: string): Complaint | undefined {
  const pattern = parseHostPattern(entry);
  if (typeof pattern === 'string') return checkHost(entry);
  if (pattern.kind !== 'group' && pattern.port === undefined) return undefined;
  return { message: `cannot be ${quote(entry)}`, help: 'Write host or "*.host". Providers are served on port 443.' };
}

function checkHeader(header: string): Complaint | undefined {
  const [name = '', ...value] = header.split(':');
  const holdsKey = value.length === 0 || value.join(':').includes('{key}');
  if (TOKEN.test(name) && PRINTABLE.test(header) && holdsKey) return undefined;
  // Not quoted, as it may be a key that was pasted in.
  return { message: 'is no header for a key', help: 'Write x-api-key, or "Authorization: Token {key}".' };
}
