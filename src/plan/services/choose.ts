import { UserError } from '../../errors/errors.ts';
import type { Notice } from '../../evidence/record.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Service } from '../../services/service.ts';
import type { Plan } from '../types.ts';
import { findNearestCompose, type FoundServices, readComposeServices } from './compose-file.ts';
import { fitToServers } from './fit.ts';
import { notDockerNotice, proposalNotice } from './notices.ts';
import { assignPorts } from './ports.ts';
import { proposeServices } from './propose.ts';
import { findServers } from './servers.ts';

export interface ChosenServices extends FoundServices {
  proposed: Service[];
  hints: Notice[];
}

type Draft = Pick<Plan, 'steps' | 'refusal'> & Partial<Pick<Plan, 'services'>>;

const NONE: ChosenServices = { services: [], proposed: [], missing: [], notices: [], hints: [] };

/** The services of a scenario whose projects lie in `folders`, beside those that the steps of a README start. */
export function chooseServices(scenario: Scenario, tree: Tree, folders: string[], draft: Draft): ChosenServices {
  const { services: written } = scenario;
  if (draft.refusal) return NONE;
  if (Array.isArray(written)) {
    const notices: Notice[] = [];
    const servers = written.length > 0 ? findServers(scenario, tree, folders, notices) : [];
    return { ...NONE, services: assignPorts(scenario, fitToServers(written, servers, notices)), notices };
  }
  if (written) {
    const files = written.compose === undefined ? findNearestCompose(tree, folders) : [written.compose];
    if (files.length === 0 || tree.kind(files[0] ?? '') !== 'file') throw noComposeFile(written);
    const { services, missing, notices } = readComposeServices(scenario, tree, files);
    return {
      ...NONE,
      services: assignPorts(scenario, services),
      missing,
      notices: [...notDockerNotice(services), ...notices],
    };
  }

  if (draft.services?.length || draft.steps.every(({ action }) => action === 'env-save')) return NONE;
  const { services, missing, notices } = proposeServices(scenario, tree, folders);
  const summary = services.length > 0 ? [proposalNotice(scenario, services)] : [];
  if (!scenario.allow.includes('service')) {
    const unread = notices.filter(({ code }) => code === 'services-not-read');
    const hints = [...summary, ...unread.map((notice): Notice => ({ ...notice, level: 'info' }))];
    return { ...NONE, proposed: services, hints };
  }
  return {
    ...NONE,
    services,
    proposed: services,
    missing,
    notices: [...summary, ...notDockerNotice(services), ...notices],
  };
}

function noComposeFile({ compose, place }: Exclude<Scenario['services'], unknown[] | undefined>): UserError {
  const [message, help] =
    compose === undefined
      ? [
          '`services` is `compose`, and the commit has no Compose file such as compose.yaml or docker-compose.yml.',
          'Commit one, or name it:   services: { compose: PATH }',
        ]
      : [
          `\`services\` names ${compose}, which is no file of the commit.`,
          "Commit it, or give its path from the repository's root.",
        ];
  return new UserError('bad-scenario', message, help, place);
}
