import * as z from 'zod';
import { UserError } from '../errors/errors.ts';
import { MAX_SERVICES, SERVICE_TYPES, type ServiceTypeName, type WantedService } from '../services/service.ts';
import { TYPES } from '../services/types.ts';
import { checkDirectory, normalizeDirectory } from './checks.ts';
import type { PlaceOf } from './document.ts';
import { complain, type Complaint, integer, key, text, withoutEmptyKeys } from './fields.ts';
import { quote } from './problems.ts';
import type { Scenario } from './scenario.ts';
import { didYouMean } from './suggest.ts';

// What their images and packages are called.
const OTHER_NAMES = new Map<string, ServiceTypeName>([
  ['postgresql', 'postgres'],
  ['pgvector', 'postgres'],
  ['mongo', 'mongodb'],
]);

const serviceKeys = z.strictObject({
  type: text(checkType).describe(`The kind of server: ${SERVICE_TYPES.join(', ')}.`),
  version: text(checkVersion).optional().describe('Such as 16 or 8.0. Default: see docs/services.md.'),
  port: integer(1024, 65_535).optional().describe("On localhost. Default: the env template's, or the usual one."),
  user: text(checkOneLine).optional().describe("Default: the env template's, or the usual one."),
  password: text(checkOneLine).optional().describe('Where one is given, the server asks for it.'),
  database: text(checkOneLine)
    .optional()
    .describe('It is made empty. For RabbitMQ a virtual host, for MinIO a bucket.'),
});

const service = z
  .preprocess((value) => {
    if (typeof value !== 'string') return withoutEmptyKeys(value);
    const [type, ...version] = value.trim().split(/[:@]/);
    return { type, version: version.length > 0 ? version.join(':') : undefined };
  }, serviceKeys)
  .meta({ type: ['object', 'string'] });

const byName = z.record(key(checkServiceName), service).superRefine((entries, context) => {
  if (Object.keys(entries).length <= MAX_SERVICES) return;
  complain(context, { message: `has more than ${MAX_SERVICES} services`, help: 'Split the scenario.' });
});

const word = z.string().superRefine((value, context) => {
  const help = 'Write `compose`, or a name for each service:   services: { db: postgres:16 }';
  if (value.trim() !== 'compose') complain(context, { message: `cannot be ${quote(value)}`, help });
});

const composeFile = z
  .looseObject({
    compose: text(checkDirectory).describe("The Compose file, from the repository's root."),
  })
  .superRefine((written, context) => {
    const help = 'Name a Compose file or list the services, and not both.';
    if (Object.keys(written).length > 1)
      complain(context, { message: 'stands beside other services', help }, ['compose']);
  })
  .meta({ additionalProperties: false });

export const services = z.union([byName, word.meta({ enum: ['compose'] }), composeFile]);

type Written = z.output<typeof services> | undefined;

/** A scenario's own services go beside the defaults', and each replaces the one of its name. */
export function resolveServices(name: string, base: Written, own: Written, placeOf: PlaceOf): Scenario['services'] {
  const layers = [
    { written: base, path: ['defaults', 'services'] },
    { written: own, path: ['scenarios', name, 'services'] },
  ];
  return layers.reduce<Scenario['services']>((below, { written, path }) => {
    if (written === undefined) return below;
    const place = placeOf(path);
    if (typeof written === 'string') return { compose: undefined, place };
    if (typeof written.compose === 'string') return { compose: normalizeDirectory(written.compose), place };
    const entries = Object.entries(written as z.output<typeof byName>);
    const kept = Array.isArray(below) ? below.filter((one) => !Object.hasOwn(written, one.name)) : [];
    const added = entries.map(([key, one]) =>
      checkLogin({ ...one, name: key, type: typeOf(one.type) as ServiceTypeName, place: placeOf([...path, key]) }),
    );
    return [...kept, ...added];
  }, undefined);
}

function checkLogin(wanted: WantedService): WantedService {
  const { title, takes } = TYPES[wanted.type];
  const unused = (['user', 'password', 'database'] as const).find((part) => wanted[part] && !takes.includes(part));
  if (unused === undefined) return wanted;
  const message = `The service ${wanted.name} has \`${unused}\`, which ${title} does not use.`;
  throw new UserError('bad-scenario', message, 'Remove it.', wanted.place);
}

function typeOf(written: string): ServiceTypeName | undefined {
  const name = written.trim().toLowerCase();
  return SERVICE_TYPES.find((type) => type === name) ?? OTHER_NAMES.get(name);
}

function checkType(written: string): Complaint | undefined {
  if (typeOf(written)) return undefined;
  return { message: `is ${quote(written)}, which is no type of service`, help: didYouMean(written, SERVICE_TYPES) };
}

function checkVersion(version: string): Complaint | undefined {
  if (/^\d{1,4}(?:\.\d{1,4}){0,2}$/.test(version)) return undefined;
  return {
    message: `is ${quote(version)}, which is no version`,
    help: 'Use numbers, such as 16 or 8.0, or leave it out.',
  };
}

function checkOneLine(value: string): Complaint | undefined {
  return /\p{Cc}/u.test(value) ? { message: 'holds a line break or a tab', help: 'Write it on one line.' } : undefined;
}

// It becomes a host name and a file name.
function checkServiceName(name: string): Complaint | undefined {
  if (name === 'compose') return { message: 'is the key that names a Compose file', help: 'Choose another name.' };
  const help = 'Use up to 40 lower-case letters, digits, "-" and "_", with a letter first.';
  return /^[a-z][\da-z_-]{0,39}$/.test(name) ? undefined : { message: 'is not a service name', help };
}
