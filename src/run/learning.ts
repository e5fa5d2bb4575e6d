import { readFileSync } from 'node:fs';
import { UserError } from '../errors/errors.ts';
import { isInside, realPath } from '../files/paths.ts';
import { textAt, valueAt } from '../files/values.ts';
import { sameRepository } from '../repository/address.ts';
import type { RunRequest } from './request.ts';
import type { ResolvedScenario } from './resolve.ts';

const LEARNING = '--learn (in the Action: learn)';

/** A learning run can send what its steps hold to any host. Throws a UserError where that is not safe or not of use. */
export function checkLearning(request: RunRequest, scenarios: ResolvedScenario[]): void {
  if (request.base) {
    const message = `${LEARNING} cannot be compared with a base, which runs with fewer hosts.`;
    throw new UserError('usage', message, 'Leave out --base (in the Action: base, fail-on and comment) for this run.');
  }
  const { isFromFork, ownPull } = readEvent(request.env);
  const forkHelp = 'Read the change, push it to a branch of your own, and learn there.';
  if (isFromFork) throw new UserError('unsafe-ref', `${LEARNING} is refused for a pull request from a fork.`, forkHelp);
  for (const resolved of scenarios) {
    const { name, place, ref = '' } = resolved.scenario;
    const pull = /(?:^|\/)(?:pull|merge-requests)\/(\d+)\/(?:head|merge)$/.exec(ref.trim())?.[1];
    const isOwn = sameRepository(resolved.target.url, `${request.serverUrl}/${request.env.GITHUB_REPOSITORY}`);
    if (pull !== undefined && !(isOwn && Number(pull) === ownPull))
      throw new UserError('unsafe-ref', `${LEARNING} is refused for ${ref}, which can hold a fork's code.`, forkHelp);
    const key = keyWithSecret(resolved, request);
    if (key === undefined) continue;
    const message = `${LEARNING} is refused: scenarios.${name}.${key} can give steps a secret, which they could then send to any host.`;
    throw new UserError('usage', message, 'Take that key out for this run, or run without learning.', place);
  }
}

function keyWithSecret({ written, access }: ResolvedScenario, request: RunRequest): string | undefined {
  const project = realPath(request.project) ?? request.project;
  const isOutside = ({ source }: { source: string }): boolean => !isInside(project, source);
  const known = [request.credential?.token, ...request.secrets.values()];
  const holdsSecret = (env: Record<string, string> = {}): boolean =>
    Object.values(env).some((value) => known.some((secret) => secret && value.includes(secret)));
  const keys = {
    secrets: Object.keys(written.secretEnv).length > 0,
    providers: written.providers.some(({ mode }) => mode === 'real'),
    resources: Object.values(written.resources).some(
      (one) => one.type === 'database' && (one.secret !== undefined || URL.parse(one.url)?.password),
    ),
    'home.files': access.home.files.length > 0,
    'filesystem.allow-read': access.allowRead.some(isOutside),
    'filesystem.allow-write': access.allowWrite.some(isOutside),
    env: holdsSecret(written.env),
    steps: written.steps?.some(({ env }) => holdsSecret(env)),
  };
  return Object.entries(keys).find(([, has]) => has)?.[0];
}

/** The workflow's event, which the command line has too when a job calls it. A deleted fork has no name. */
function readEvent({ GITHUB_EVENT_PATH: path, GITHUB_REPOSITORY: own = '' }: NodeJS.ProcessEnv): {
  isFromFork: boolean;
  ownPull: unknown;
} {
  const event: unknown = path ? JSON.parse(readFileSync(path, 'utf8')) : {};
  const [pull, run] = [valueAt(event, 'pull_request'), valueAt(event, 'workflow_run')];
  const head = pull ? valueAt(pull, 'head', 'repo') : valueAt(run, 'head_repository');
  const isFromFork = Boolean(pull ?? run) && textAt(head, 'full_name')?.toLowerCase() !== own.toLowerCase();
  return { isFromFork, ownPull: valueAt(pull, 'number') };
}
