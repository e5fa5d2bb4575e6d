import { createHash } from 'node:crypto';
import type { Store } from '../ecosystems/common/package-store.ts';
import { MAX_FILE_BYTES, type Tree } from '../files/tree.ts';
import type { Endpoint } from '../network/policy.ts';
import type { Access } from '../scenario/access.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { CREDENTIAL_NAME, CREDENTIAL_SETTING, hasCredentialInAddress } from './credentials.ts';

/** What an install's downloads depend on, beside the files that its store names. */
export interface CacheKeyInputs {
  /** The target's address. */
  target: string;
  command: string;
  directory: string;
  scenario: Scenario;
  staged: Access['home']['files'];
  runnerSettings: Record<string, string>;
  repo: Tree;
  home: Tree;
}

export interface Key {
  /** Equal for installs that get their packages from the same places, by the same rights. */
  family: string;
  /** The family and the lockfile. */
  name: string;
  /** The install may have had credentials, so its packages stay on this machine. */
  isPrivate: boolean;
  /** Whether the lockfile has an address on this host. */
  names(endpoint: Endpoint): boolean;
  /** The same for the manager's settings. */
  configures(endpoint: Endpoint): boolean;
}

/**
 * Only an install that passed is saved, and only under a key that holds its network rules, registries and credentials.
 * So a package is never served to an install that could not have fetched it.
 */
export function keyOf(store: Store, given: CacheKeyInputs): Key {
  const { target, command, directory, scenario, staged, runnerSettings, repo, home } = given;
  const { network, env, clone, providers, filesystem, resources } = scenario;
  const textsOf = (tree: Tree, files: string[]): (string | undefined)[] =>
    files.map((file) => tree.readBytes(file, MAX_FILE_BYTES)?.toString('latin1'));
  const settings = [...textsOf(repo, store.settings), ...textsOf(home, store.homeSettings)];
  const manifests = store.kind === 'verified' ? [] : store.manifests;
  const locked = textsOf(repo, [store.lockfile, ...manifests]);
  const family = `${store.name}-${process.platform}-${process.arch}-${digest([
    [target, command, directory, store.lockfile, settings],
    [network.hosts.install, network.deny, network.services, clone, providers.map(({ hosts, mode }) => [hosts, mode])],
    [
      Object.entries(env).sort(([a], [b]) => (a < b ? -1 : 1)),
      staged.map(({ path, content }) => [path, content.toString('hex')]),
    ],
    [filesystem, resources],
    runnerSettings,
  ])}`;
  // A project's own description can say "token" without holding one.
  const configs = settings.filter((_, index) => !store.settings[index]?.endsWith('pyproject.toml'));
  // Any of these can hold a file of credentials, which a variable such as NPM_CONFIG_USERCONFIG can name.
  const shared = [...filesystem.allowRead, ...filesystem.allowWrite, ...Object.keys(resources)];
  const isPrivate =
    [Object.keys(scenario.secretEnv), staged, shared, clone, network.services].some(({ length }) => length > 0) ||
    Object.keys(env).some((name) => CREDENTIAL_NAME.test(name)) ||
    configs.some((text) => CREDENTIAL_SETTING.test(text ?? '')) ||
    [command, ...settings, locked[0], ...Object.values(env), ...Object.values(runnerSettings)].some((text = '') =>
      hasCredentialInAddress(text),
    );
  const names: Key['names'] = (endpoint) => hasAddress(locked[0], endpoint);
  const configures: Key['names'] = (endpoint) => configs.some((text) => hasAddress(text, endpoint));
  return { family, name: `${family}-${digest([manifests, locked])}`, isPrivate, names, configures };
}

function hasAddress(text: string | undefined, { host, port }: Endpoint): boolean {
  const start = port === 80 || port === 443 ? `//${host}` : `//${host}:${port}`;
  return ['/', '"', "'", '\r', '\n'].some((end) => `${text}\n`.includes(start + end));
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
