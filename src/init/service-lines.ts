import { describeServices } from '../plan/services/notices.ts';
import type { Service } from '../services/service.ts';
import { TYPES } from '../services/types.ts';
import { comment, scalar } from './yaml-text.ts';

/** The scenario lines that start the proposed services, and no others. */
export function serviceLines(services: Service[]): string[] {
  const fromCompose = services.filter(({ origin }) => origin === 'compose');
  const listing = services.map((one) => `#   ${comment(`${describeServices([one])} from ${one.place?.file}`)}`);
  if (services.length === 0) return [];
  if (fromCompose.length === services.length)
    return [
      '# Firstrun itself starts the servers of the Compose file, without Docker. Today:',
      ...listing,
      'services: compose',
      '',
    ];
  // No list could say what the Compose file does, such as its init scripts.
  if (fromCompose.length > 0)
    return ['# The services are detected at each run, unless `services` lists them. Today:', ...listing, ''];
  return [
    '# Servers that Firstrun starts. What is not set here comes from the env template.',
    'services:',
    ...services.map((one) => `  ${scalar(one.name)}: ${settingsOf(one)} # from ${comment(one.place?.file ?? '')}`),
    '',
  ];
}

function settingsOf({ type, version: exact, port, user, password, database, origin }: Service): string {
  // A written version must be had, and few patch releases are. MySQL and MongoDB number a series with two parts.
  const version = exact?.split('.', ['mysql', 'mariadb', 'mongodb'].includes(type) ? 2 : 1).join('.');
  const own =
    origin === 'workflow' ? { port: port === TYPES[type].port ? undefined : port, user, password, database } : {};
  if (Object.values(own).every((value) => value === undefined)) return version ? `${type}:${version}` : type;
  const keys = Object.entries({ version, ...own }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${JSON.stringify(value)}`,
  );
  return `{ type: ${type}, ${keys.join(', ')} }`;
}
