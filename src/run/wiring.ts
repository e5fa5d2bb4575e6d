import { needsValue } from '../envfile/placeholder.ts';
import { UserError } from '../errors/errors.ts';
import { isSameKind, typeNamedBy } from '../plan/services/addresses.ts';
import type { Plan } from '../plan/types.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { EnvReference, Scenario, StepSettings } from '../scenario/scenario.ts';
import { didYouMean } from '../scenario/suggest.ts';
import { loginOf, SERVICE_HOST, urlOf } from '../services/address.ts';
import type { Resources } from './resources.ts';

/** The variables that the scenario and a step set, with the addresses that they ask for. */
export class Wiring {
  readonly #scenario: Scenario;
  readonly #plan: Plan;
  readonly #resources: Resources;

  /** Throws for a variable that names what the scenario does not have. */
  constructor(scenario: Scenario, plan: Plan, resources: Resources) {
    this.#scenario = scenario;
    this.#plan = plan;
    this.#resources = resources;
    for (const { envReferences = {} } of plan.refusal ? [] : [scenario, ...plan.steps]) {
      for (const [variable, reference] of Object.entries(envReferences)) this.#check(variable, reference);
    }
  }

  /** Whether `variablesOf` has a use for the sandbox. */
  namesResource(step: StepSettings): boolean {
    return Object.values({ ...this.#scenario.envReferences, ...step.envReferences }).some(({ resource }) => resource);
  }

  variablesOf(step: StepSettings, sandbox: Sandbox | undefined): Record<string, string> {
    const layers = [this.#scenario, step].flatMap(({ env = {}, envReferences = {} }) => [
      ...Object.entries(envReferences).map(([name, reference]) => [name, this.#valueOf(reference, sandbox)]),
      ...Object.entries(env),
    ]);
    return Object.fromEntries(layers);
  }

  /** Whether all that looks like a placeholder in a variable, such as `changethis`, is a login that its service has. */
  isServed(key: string, value: string): boolean {
    const type = typeNamedBy(`${key} ${/^[\w+:]+(?=:\/\/)/.exec(value)?.[0] ?? ''}`);
    return this.#plan.services.some((service) => {
      const isAbout = type ? isSameKind(type, service.type) : /^(?:DB|DATABASE)_/.test(key);
      const { user, password, rootPassword, database } = service;
      const words = [user, password, rootPassword, database].flatMap((word) => word || []);
      // Whole parts only, or the user `me` would mend `changeme`.
      const rest = value.replaceAll(/[^:/@?]+/g, (part) => (words.includes(part) ? 'given' : part));
      return isAbout && rest !== value && !needsValue(rest);
    });
  }

  #valueOf({ service: name, part, resource = '' }: EnvReference, sandbox: Sandbox | undefined): string {
    const service = this.#plan.services.find((one) => one.name === name);
    if (service && part) return { ...loginOf(service), host: SERVICE_HOST, port: String(service.port) }[part] ?? '';
    if (service) return urlOf(service);
    const copy = this.#resources.listed.find((one) => one.name === resource)?.sandbox;
    return (sandbox && copy?.locate(sandbox.resourceDir(resource))) ?? '';
  }

  #check(variable: string, { service, resource, place }: EnvReference): void {
    const [kind, name = ''] = service ? ['service', service] : ['resource', resource];
    const known = (service ? this.#plan.services : this.#resources.listed).map((one) => one.name);
    if (known.includes(name)) return;
    const allow = service && !this.#scenario.allow.includes('service') ? ', and `service` to `allow`' : '';
    const help = known.length > 0 ? didYouMean(name, known) : `Add it under \`${kind}s\`${allow}.`;
    const message = `${variable} names the ${kind} ${JSON.stringify(name)}, which the scenario does not have.`;
    throw new UserError('bad-scenario', message, help, place);
  }
}
