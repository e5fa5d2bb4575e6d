import { broken, keysAt, textsAt, type Value } from './document.ts';
import type { Project } from './load.ts';

/** The services that `up` starts, in the file's order: those named, or else those of the active profiles, with what they depend on. */
export function selectServices({ root, variables }: Project, profiles: string[], only: string[]): [string, Value][] {
  const all = keysAt(root, 'services');
  if (all.size === 0) throw broken(root.place, 'has no services', 'Put them under the key `services`.');
  const listed = (variables.get('COMPOSE_PROFILES') ?? '').split(',').map((profile) => profile.trim());
  const active = new Set(profiles.length > 0 ? profiles : listed);
  const isActive = (service: Value): boolean => {
    const own = textsAt(service, 'profiles');
    return own.length === 0 || active.has('*') || own.some((profile) => active.has(profile));
  };
  const help = `Name one of: ${[...all.keys()].join(', ')}.`;
  const chosen = new Set(only.length > 0 ? only : [...all].flatMap(([name, one]) => (isActive(one) ? [name] : [])));
  for (const name of chosen) {
    const service = all.get(name);
    if (!service) throw broken(root.keys?.get('services')?.place ?? root.place, `has no service "${name}"`, help);
    const links = textsAt(service, 'links').map((link): [string, Value] => [link.replace(/:.*/s, ''), service]);
    for (const [needed, need] of [...keysAt(service, 'depends_on'), ...links]) {
      const other = all.get(needed);
      if (need.keys?.get('required')?.text === 'false' && !(other && isActive(other))) continue;
      if (!other) throw broken(need.place, `makes "${name}" depend on "${needed}", which it lacks`, help);
      chosen.add(needed);
    }
  }
  return [...all].filter(([name]) => chosen.has(name));
}
