import { type HostPolicy, hostPolicy } from '../network/policy.ts';
import type { Action } from '../scenario/scenario.ts';
import type { Site } from './context.ts';

/** What steps with this label may reach. */
export function policyFor({ scenario, plan, run, extras }: Site, action: Action): HostPolicy {
  const claims = extras.flatMap((extra) => extra.claims);
  return hostPolicy(action, scenario.network, plan.project?.registryGroup, run.runner.registries, claims);
}
