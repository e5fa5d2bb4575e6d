import type { RefusedDial, StepRecord } from '../../evidence/record.ts';
import { blamedDials } from '../../evidence/refused-dials.ts';
import { explainHowToAllow } from '../../plan/allowlist.ts';
import { areProposed, entriesFor, type ServiceEntry } from '../../plan/services/for-dials.ts';
import { describeServices } from '../../plan/services/notices.ts';
import type { Plan } from '../../plan/types.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/** For a step that failed for want of a service. The usual remedy of a timeout would mislead, and that of a stop is kept. */
export function missingServiceHelp(
  step: Partial<StepRecord>,
  scenario: Scenario,
  plan: Plan,
): Pick<StepRecord, 'help'> {
  const dials = blamedDials(step);
  if (dials.length === 0) return {};
  const howToAdd = explainHowToAdd(dials, scenario, plan);
  return { help: step.watchdog?.trigger === 'service-missing' ? `${howToAdd}\n${step.help}` : howToAdd };
}

/** The lines that give a scenario the services that these dials were meant for. */
export function explainHowToAdd(dials: RefusedDial[], scenario: Scenario, plan: Plan): string {
  const titles = [...new Set(dials.map(({ title }) => title))].join(' and ');
  const missing = (['install', 'service'] as const).filter((action) => !scenario.allow.includes(action));
  const isProposed = areProposed(dials, plan);
  return [
    `Firstrun can start ${titles} for the steps${isProposed ? ", as the repository's files describe" : ''}.`,
    ...(isProposed
      ? []
      : [
          explainHowToName(entriesFor(dials, plan).map(entryText).join(', '), scenario),
          ...explainWhatToKeep(scenario, plan),
        ]),
    ...(missing.length > 0 ? [explainHowToAllow(missing, scenario)] : []),
  ].join('\n');
}

function entryText([name, spec]: ServiceEntry): string {
  return `${name}: ${typeof spec === 'string' ? spec : `{ type: ${spec.type}, port: ${spec.port} }`}`;
}

function explainHowToName(entries: string, { name, place, services }: Scenario): string {
  const line = `services: { ${entries} }`;
  if (place === undefined) return `To name it, write in .github/firstrun.yml:   scenarios: { ${name}: { ${line} } }`;
  const where = `in ${place.file}, under scenarios.${name}:   ${line}`;
  return services === undefined || Array.isArray(services)
    ? `To name it, add ${where}`
    : `Add it to the Compose file, or list all services ${where}`;
}

function explainWhatToKeep(scenario: Scenario, { services, proposedServices }: Plan): string[] {
  const found = services.length > 0 ? services : proposedServices;
  if (scenario.services !== undefined || found.length === 0) return [];
  return [`A list replaces what was detected, so keep in it what the steps need of: ${describeServices(found)}.`];
}
