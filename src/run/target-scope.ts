import { lookup } from 'node:dns/promises';
import { addressProblem } from '../network/address.ts';
import { systemResolver } from '../network/route.ts';
import { addressOf, entryFor, onServer, sameRepository } from '../repository/address.ts';
import type { Target } from '../repository/target.ts';
import { CloneError } from '../resources/git/clone.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { coversPort, coversRepository, outOfScope, pathRefusal, type Scope } from '../scenario/scope.ts';
import { tryResolve } from './base/scenario.ts';
import { type RunRequest, scopeOf } from './request.ts';

/**
 * Throws where a scenario's `repo` needs the caller's scope. A file that the caller did not name may not reach into the
 * runner, and neither may a pull request, which also may not choose where the token goes.
 */
export async function checkTargetScope(scenario: Scenario, target: Target, request: RunRequest): Promise<void> {
  const { scenarioFile, defaultTarget, pullRequestBase, serverUrl, credential } = request;
  const isSame = (repo: string | undefined): boolean =>
    repo !== undefined && sameRepository(tryResolve(repo, request)?.url ?? '', target.url);
  if (scenarioFile.caller.repo !== undefined || isSame(defaultTarget.repo) || isSame(pullRequestBase?.repo)) return;
  const scope = scopeOf(request);
  const { url, localRoot } = target;
  if (localRoot === undefined && coversRepository(scope, url, serverUrl)) return;

  const entry = localRoot ?? entryFor(url, serverUrl);
  const isOnServer = localRoot === undefined && onServer(url, serverUrl) !== undefined;
  const intoRunner = localRoot ? pathRefusal(scope, localRoot) : !isOnServer && (await loopbackRefusal(url, scope));
  if (intoRunner && !scenarioFile.isNamed) throw outOfScope(scenario, 'repo', entry, intoRunner);
  const why = intoRunner || (isOnServer && credential && 'the pull request added, and the token would be sent to');
  if (why && (await wasAdded(request, isSame))) throw outOfScope(scenario, 'repo', entry, why);
}

export async function loopbackRefusal(url: string, scope: Scope): Promise<string | undefined> {
  const { host = '', port = '' } = addressOf(url) ?? {};
  if (port !== '' && coversPort(scope, Number(port))) return undefined;
  // curl takes every name below localhost for loopback, without asking a resolver.
  const name = /(?:^|\.)localhost\.?$/.test(host) ? '127.0.0.1' : host.replace(/^\[|\]$/g, '');
  const found = await lookup(name, { all: true }).catch(() => []);
  const own = systemResolver.ownAddresses();
  const problem = found.map(({ address }) => addressProblem(address, 'private', own)).find(Boolean);
  return problem && `is at ${problem}`;
}

/** `--base` makes a branch a pull request in all but name. */
async function wasAdded(request: RunRequest, isSame: (repo: string | undefined) => boolean): Promise<boolean> {
  const { pullRequestBase, base, defaultTarget } = request;
  const before = pullRequestBase ?? (base && { repo: defaultTarget.repo, ref: base.ref });
  if (before === undefined) return false;
  try {
    const scenarios = await (await import('./base/checkout.ts')).scenariosAt(request, before);
    return scenarios?.every(({ repo }) => !isSame(repo)) ?? false;
  } catch (error) {
    request.signal.throwIfAborted();
    // A base that the project does not have is one of the other repository.
    return pullRequestBase !== undefined || !(error instanceof CloneError && error.kind === 'unknown-ref');
  }
}
