import type { Place } from '../errors/errors.ts';
import { broken } from './document.ts';
import { MissingVariable } from './interpolate.ts';

/** `count` ports in a row. */
export interface PublishedPort {
  published: number;
  target: number;
  count: number;
  place: Place;
}

const MAPPING = /^(?:(?:.*:)?(?:(\d+)(?:-(\d+))?)?:)?(\d+)(?:-(\d+))?(?:\/(tcp|udp|sctp))?$/i;

/** Reads `[ADDRESS:][PUBLISHED:]TARGET[/PROTOCOL]`. Empty where Docker would choose the port, and for all but TCP. */
export function parsePorts(text: string, place: Place): PublishedPort[] {
  const match = text.length < 100 ? MAPPING.exec(text) : null;
  const [, published = '0', , target, last = target, protocol = 'tcp'] = match ?? [];
  if (/(?:^|:)(?:\/tcp)?$/.test(text)) {
    const help = "If a variable gives it, set that in the env template or in the scenario's `env`.";
    throw new MissingVariable('bad-scenario', `${place.file} has a port with no number`, help, place);
  }
  const count = Number(last) - Number(target) + 1;
  if (!match || [...match.slice(1, 5), Number(published) + count - 1].some((port) => Number(port) > 65_535)) {
    const help = 'Write PUBLISHED:TARGET, such as "5432:5432".';
    throw broken(place, `has the port "${text.slice(0, 100)}", which is not valid`, help);
  }
  if (Number(published) === 0 || protocol.toLowerCase() !== 'tcp') return [];
  return [{ published: Number(published), target: Number(target), count, place }];
}

/** Of several, that of the last file. */
export function publishedAs(ports: PublishedPort[], inner: number): { port: number; place: Place } | undefined {
  const found = ports.findLast(({ target, count }) => inner >= target && inner < target + count);
  return found && { port: found.published + inner - found.target, place: found.place };
}
