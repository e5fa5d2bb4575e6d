import * as z from 'zod';
import { checkEnvName } from './checks.ts';
import type { PlaceOf } from './document.ts';
import { anyText, complain, key, text } from './fields.ts';
import { ADDRESS_PARTS, type EnvReference, type StepSettings } from './scenario.ts';

const literal = z.preprocess((value) => value ?? '', anyText()).meta({ type: ['string', 'number', 'boolean', 'null'] });

const reference = z
  .strictObject({
    service: text().optional().describe('The service whose URL it holds.'),
    part: z.enum(ADDRESS_PARTS).optional().describe("One part of the service's address, in place of its URL."),
    resource: text().optional().describe('The resource whose path or URL it holds.'),
  })
  .superRefine(({ service, part, resource }, context) => {
    if ((service === undefined) === (resource === undefined)) {
      const help = 'Write { service: NAME } or { resource: NAME }.';
      complain(context, { message: 'must name one service or one resource', help });
    } else if (resource && part) complain(context, { message: 'is only for a service', help: 'Remove it.' }, ['part']);
  });

export const env = z.record(key(checkEnvName), z.union([literal, reference]));

/** Parts the variables that are text from those that name a service or a resource. */
export function resolveEnv(
  written: z.output<typeof env> | undefined,
  placeOf: PlaceOf,
): Pick<StepSettings, 'env' | 'envReferences'> {
  const entries = Object.entries(written ?? {});
  const references = entries.flatMap(([name, value]): [string, EnvReference][] =>
    typeof value === 'string' ? [] : [[name, { ...value, place: placeOf([name]) }]],
  );
  return {
    env:
      written && Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string')),
    envReferences: references.length > 0 ? Object.fromEntries(references) : undefined,
  };
}
