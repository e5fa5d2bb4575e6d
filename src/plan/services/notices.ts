import { messageOf, UserError } from '../../errors/errors.ts';
import type { Notice } from '../../evidence/record.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import { findDisallowed } from '../allowlist.ts';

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
    .map((file) => `${describeServices(services.filter(({ place }) => place?.file === file))} from ${file ?? 'the scenario'}`)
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

export function describeServices(services: Service[]): string {
  const one = ({ name, type, version, port }: Service): string =>
    `${name} (${TYPES[type].title}${version ? ` ${version}` : ''}, port ${port})`;
  return services.map(one).join(', ');
}
