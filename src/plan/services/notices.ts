import { messageOf, UserError } from '../../errors/errors.ts';
import type { Notice } from '../../evidence/record.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import { findDisallowed } from '../allowlist.ts';
import { type Address, isSameKind } from './addresses.ts';
import type { Server } from './servers.ts';

/** What `read` gives. Nobody asked for its file to be read, so a fault in it is only a notice. */
export function unlessUnreadable<Item>(notices: Notice[], read: () => Item[]): Item[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const message = `Passed over in the search for services: ${messageOf(error).replace(/\.?$/, '.')}`;
    notices.push({ code: 'services-not-read', level: 'warning', message, help: error.help, place: error.place });
    return [];
  }
}

/** Names the proposed services, and says how to have them or be rid of them. */
export function proposalNotice(scenario: Scenario, services: Service[]): Notice {
  const files = [...new Set(services.map(({ place }) => place?.file))];
  const list = files
    .map(
      (file) =>
        `${describeServices(services.filter(({ place }) => place?.file === file))} from ${file ?? 'the scenario'}`,
    )
    .join('; ');
  const blocked = findDisallowed('service', {}, scenario);
  if (blocked) {
    const message = `The setup may need services, which start only where "service" is allowed: ${list}.`;
    return { code: 'services-proposed', level: 'info', message, help: blocked.help };
  }
  const help = 'To choose others, list them under `services` in the scenario. For none:   services: {}';
  return { code: 'services-detected', level: 'info', message: `Services were detected: ${list}.`, help };
}

export function notDockerNotice(services: Service[]): Notice[] {
  const own = services.filter(({ origin }) => origin === 'compose');
  const message = `Firstrun itself, and not Docker, starts these services of the Compose file: ${own.map(({ name }) => name).join(', ')}.`;
  return own.length > 0 ? [{ code: 'compose-not-docker', level: 'info', message, place: own[0]?.place }] : [];
}

/** For each service, the first address that leads to it with a login that it does not have. */
export function loginNotices(services: Service[], servers: Server[]): Notice[] {
  return services.flatMap((service): Notice[] => {
    const { name, type, aliases = [], user = TYPES[type].login.user ?? 'default', password, rootPassword } = service;
    const leadsHere = ({ host, port, ...one }: Address): boolean =>
      isSameKind(one.type, type) && (host === 'localhost' ? port === service.port : [name, ...aliases].includes(host));
    const isRefused = (one: Address): boolean => {
      const isRoot = one.user === 'root' && user !== 'root' && isSameKind(type, 'mysql');
      const expected = isRoot ? rootPassword : password;
      return (!isRoot && (one.user ?? user) !== user) || Boolean(one.password && expected && one.password !== expected);
    };
    const stranger = servers.flat().find((one) => leadsHere(one) && isRefused(one));
    if (stranger === undefined) return [];
    const message = `The address in ${stranger.key} has another user or password than the service ${name}.`;
    const help = `Unless a step mends that, set the variables in the scenario's \`env\`. { service: ${name} } gives the URL, and with \`part\` the user or password.`;
    return [{ code: 'service-login-differs', level: 'warning', message, help, place: stranger.place }];
  });
}

export function describeServices(services: Service[]): string {
  const one = ({ name, type, version, port }: Service): string =>
    `${name} (${TYPES[type].title}${version ? ` ${version}` : ''}, port ${port})`;
  return services.map(one).join(', ');
}
