import { semver } from '../../process/libraries.ts';
import type { Pin } from '../toolchain.ts';

/** Reads a version, or specifiers as PEP 440 and Poetry have them, as a semver range. */
export function readSpecifiers(written: string): Pick<Pin, 'written' | 'range'> {
  if (/^(?:latest|system)$/.test(written)) return { written, range: '*' };
  // Python reads 3.06 as 3.6.
  const text = written.replace(/^c?python[-@]?/, '').replaceAll(/\b0+(?=\d)/g, '');
  if (!/^[\d~=!<>^*]/.test(text) || /^[\d.]+t$/.test(text)) return { written, range: undefined };
  const ranges = text.split('||').flatMap(alternatives);
  return { written, range: ranges.length > 0 ? (semver.validRange(ranges.join('||')) ?? undefined) : undefined };
}

/** The ranges between the versions that `!=` excludes, without those that no version meets. */
function alternatives(specifiers: string): string[] {
  const clauses = [...specifiers.matchAll(/(~=|[=!]==?|[<>]=?|[\^~])?\s*(\d+(?:\.\d+){0,2})(\.\*)?[\w.]*/g)];
  const bounds = clauses.filter(([, operator]) => operator !== '!=').map(comparator);
  const excluded = clauses.filter(([, operator]) => operator === '!=').map(comparator);
  const gaps = excluded
    .filter((one) => !excluded.some((wider) => one.startsWith(`${wider}.`)))
    .sort((a, b) => semver.compare(semver.coerce(a) ?? '0.0.0', semver.coerce(b) ?? '0.0.0'));
  const [starts, ends] = [['', ...gaps.map((gap) => `>${gap}`)], gaps.map((gap) => `<${gap}`)];
  return starts
    .map((start, index) => ['>=0.0.0', ...bounds, start, ends[index]].join(' '))
    .filter((one) => semver.validRange(one) && semver.minVersion(one));
}

function comparator([, operator = '', version = '', star]: RegExpMatchArray): string {
  const full = semver.coerce(version)?.version ?? '0.0.0';
  if (operator === '~=') return `${version.split('.').length > 2 ? '~' : '^'}${version}`;
  if (operator === '!=' || operator.startsWith('==')) return star ? version : full;
  return operator + (/[<>]/.test(operator) ? full : version);
}
