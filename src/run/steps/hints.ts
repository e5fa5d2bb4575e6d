import { existsSync } from 'node:fs';
import { groupOf, TELEMETRY_GROUP } from '../../ecosystems/host-groups.ts';
import type { Notice, StepRecord } from '../../evidence/record.ts';
import { blamedDials, dialsText } from '../../evidence/refused-dials.ts';
import type { Plan } from '../../plan/types.ts';
import type { ScenarioRun } from '../context.ts';
import type { StepNetwork } from '../network.ts';
import { explainHowToAdd } from './missing-services.ts';
import { syscallHint } from './syscall-hint.ts';

/** Where the sandbox or the scenario, and not the repository, may be why a step went as it did. */
export function hintsAfter(
  { request, scenario, isolation }: ScenarioRun,
  network: StepNetwork,
  plan: Plan,
  step: StepRecord,
): Notice[] {
  const warn = (code: string, message: string, help: string): Notice[] => [{ code, level: 'warning', message, help }];
  const dials = step.refusedDials ?? [];
  const unseen = network.ledger.network.lookups
    .filter((lookup) => lookup.step === step.id && groupOf(lookup.host) !== TELEMETRY_GROUP)
    .map(({ host }) => host)
    .filter((host) => !dials.some((dial) => dial.host === host) && !network.ledger.hasAdvice(step.id, host));
  const lines = step.status === 'failed' ? (step.excerpt ?? []) : [];
  const taken = network.ports.find((port) =>
    lines.some(
      (line) => /EADDRINUSE|EACCES|address already in use/i.test(line) && new RegExp(`:${port}\\b`).test(line),
    ),
  );
  const isInContainer = plan.steps.some((planned) => planned.id === step.id && planned.in !== undefined);
  const literal = Object.keys(scenario.env).find((name) => scenario.env[name]?.includes(`$${name}`));
  const gaps = plan.notices.flatMap(({ code, place }) =>
    code === 'readme-not-run' && place?.file === step.place?.file && Number(place?.line) < Number(step.place?.line)
      ? `${place?.file}:${place?.line}`
      : [],
  );
  return [
    ...(gaps.length > 0 && step.status === 'failed'
      ? warn(
          'readme-gap',
          `${step.id} may need a command that was not run: ${gaps.join(', ')}.`,
          "Provide its result before Firstrun starts, or through the scenario's `env` or `network.services`.",
        )
      : []),
    ...(unseen.length > 0
      ? warn(
          'lookup-only',
          `${step.id} looked up ${unseen.slice(0, 10).join(', ')} with no connection seen, perhaps for a port that is closed.`,
          `To open one:  network: { hosts: { ${step.action}: ["${unseen[0]}:PORT"] } }`,
        )
      : []),
    ...(dials.length > 0 && step.status === 'failed' && blamedDials(step).length === 0
      ? warn(
          'dial-refused',
          `While ${step.id} ran, ${dialsText(dials)}. That need not be why it failed.`,
          explainHowToAdd(dials, scenario, plan),
        )
      : []),
    ...syscallHint(step.id, lines, isInContainer ? [] : isolation.refused),
    ...(taken !== undefined && request.isolation === 'enforced'
      ? warn(
          'gate-port',
          `${step.id} could not listen on port ${taken}, which the gate holds.`,
          'Give the app another port.',
        )
      : []),
    ...(lines.some((line) => line.includes('curl: (23)')) && existsSync('/etc/apparmor.d/curl')
      ? warn(
          'curl-confined',
          `curl could not write a file in ${step.id}. This machine's AppArmor profile for curl may refuse the sandbox's paths.`,
          'See docs/sandbox.md#hosted-runners.',
        )
      : []),
    ...(literal !== undefined && step.status === 'failed'
      ? warn(
          'env-literal',
          `env.${literal} holds $${literal}, but values are not expanded.`,
          `Set it in the step's command: export ${literal}=…`,
        )
      : []),
  ];
}
