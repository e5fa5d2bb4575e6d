import { UserError } from '../../errors/errors.ts';
import type { Notice } from '../../evidence/record.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Service } from '../../services/service.ts';
import type { Plan } from '../types.ts';
import { findNearestCompose, type FoundServices, readComposeServices } from './compose-file.ts';
import { fitToServers } from './fit.ts';
import { withoutWhatStepsMake } from './left-to-steps.ts';
import { loginNotices, notDockerNotice, proposalNotice } from './notices.ts';
import { assignPorts } from './ports.ts';
import { proposeServices } from './propose.ts';
import { findServers, type Server } from './servers.ts';

export interface ChosenServices extends FoundServices {
  proposed: Service[];
  hints: Notice[];
}

type Draft = Pick<Plan, 'steps' | 'refusal'> & Partial<Pick<Plan, 'missing'>>;

const NONE: ChosenServices = { services: [], proposed: [], missing: [], notices: [], hints: [] };

/** The services of a scenario whose projects lie in `folders`, beside those that the steps of a README start. */
export function chooseServices(scenario: Scenario, tree: Tree, folders: string[], draft: Draft): ChosenServices {
  const { services: written } = scenario;
  const isUnneeded = written
    ? Array.isArray(written) && written.length === 0
    : hasOwnContainers(draft) || draft.steps.every(({ action }) => action === 'env-save');
  if (draft.refusal || isUnneeded) return NONE;

  const unread: Notice[] = [];
  const servers = withoutWhatStepsMake(findServers(scenario, tree, folders, unread), draft.steps);
  const { services, missing, ...found } = written
    ? writtenServices(scenario, written, tree, folders, servers)
    : proposeServices(scenario, tree, folders, servers);
  const proposed = written ? [] : services;
  const summary = proposed.length > 0 ? [proposalNotice(scenario, proposed)] : [];
  const notices = [...unread, ...found.notices];
  if (written || scenario.allow.includes('service')) {
    const all = [...summary, ...notDockerNotice(services), ...notices, ...loginNotices(services, servers)];
    return { services, proposed, missing, notices: all, hints: [] };
  }
  const hints = [...summary, ...notices.filter(({ code }) => code === 'services-not-read')];
  return { ...NONE, proposed, hints: hints.map((hint) => ({ ...hint, level: 'info' })) };
}

/** A README that starts containers is held to its own commands, also where they cannot be followed. */
function hasOwnContainers({ steps, missing = [] }: Draft): boolean {
  return [...steps.filter(({ readme }) => readme), ...missing].some(({ action }) => action === 'service');
}

function writtenServices(
  scenario: Scenario,
  written: NonNullable<Scenario['services']>,
  tree: Tree,
  folders: string[],
  servers: Server[],
): FoundServices {
  if (Array.isArray(written))
    return { services: assignPorts(scenario, fitToServers(written, servers)), missing: [], notices: [] };
  const files = written.compose === undefined ? findNearestCompose(scenario, tree, folders) : [written.compose];
  if (!files.some((file) => tree.kind(file) === 'file')) throw noComposeFile(written);
  const found = readComposeServices(scenario, tree, files);
  return { ...found, services: assignPorts(scenario, found.services) };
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
