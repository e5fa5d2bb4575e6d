import { semver } from '../process/libraries.ts';
import { meets, type Need } from './needs.ts';

export class NoSuchVersion extends Error {
  readonly offered: string[];

  constructor(written: string | undefined, offered: string[]) {
    super(`it has no ${written ?? 'version of it'}`);
    this.offered = offered;
  }
}

/** The version to fetch, of those that a source has: one that meets the pins, or else the nearest of its series. */
export function pickVersion({ toolchain, pins, standIn }: Need, offered: string[]): string | undefined {
  const versions = releasesAmong(offered);
  const [winner] = pins;
  const range = winner?.range ?? '*';
  const fitting = versions.filter((version) => meets(version, pins));
  const usual = toolchain.usual?.(range) ?? '*';
  if (fitting.length > 0) return fitting.find((version) => semver.satisfies(full(version), usual)) ?? fitting[0];

  const least = semver.minVersion(range);
  if (standIn === 'none') return undefined;
  if (standIn === 'any' && least) {
    const series = versions.filter((version) => semver.major(full(version)) === least.major);
    const pool = series.length > 0 ? series : versions;
    return pool.findLast((version) => semver.gte(full(version), least)) ?? pool[0];
  }
  // A lower bound is what the code needs, so nothing below it stands in.
  if (least === null || !semver.subset(range, `~${least.major}.${least.minor}`)) return undefined;
  for (const series of [`${least.major}.${least.minor}`, ...(toolchain.series === 1 ? [`${least.major}`] : [])]) {
    const kin = versions.filter((version) => semver.satisfies(full(version), series));
    const nearest = kin.findLast((version) => semver.gte(full(version), least)) ?? kin[0];
    if (nearest !== undefined) return nearest;
  }
  return undefined;
}

/** The newest first. */
export function releasesAmong(offered: string[]): string[] {
  return offered
    .filter((version) => /^\d+(?:\.\d+){0,2}$/.test(version))
    .toSorted((a, b) => semver.rcompare(full(a), full(b)));
}

function full(version: string): string {
  return semver.coerce(version)?.version ?? '0.0.0';
}
