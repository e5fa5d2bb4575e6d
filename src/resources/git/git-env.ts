import { withoutRunnerSecrets } from '../../process/runner-secrets.ts';

export type Setting = readonly [key: string, value: string];

/** Any other GIT_ variable could point git at another repository, or trace a request to a file. */
const TRANSPORT = /^GIT_(SSL_|PROXY_|SSH|HTTP_|EXEC_PATH$)/;
const USER_CONFIG = /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)$/;

const FIXED = {
  // Failures are recognised by their English wording.
  LC_ALL: 'C',
  GIT_ALLOW_PROTOCOL: 'file:git:http:https:ssh',
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  // Or `git status` would refresh the source's index, and a partial clone would fill itself in.
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
};

const SETTINGS: Setting[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['maintenance.auto', 'false'],
  ['gc.auto', '0'],
  ['clone.rejectShallow', 'false'],
  // Version 2 serves a commit that no ref points at.
  ['protocol.version', '2'],
  // Keeping the pack makes git report progress, which is how a stall is told from a long download.
  ['fetch.unpackLimit', '1'],
];

/** For git with the user's own configuration: credential helpers, proxies, certificates, ssh. */
export function userEnv(env: NodeJS.ProcessEnv, settings: Setting[] = []): NodeJS.ProcessEnv {
  const kept = keep(env, (name) => !name.startsWith('GIT_') || TRANSPORT.test(name) || USER_CONFIG.test(name));
  return withSettings(kept, [...SETTINGS, ...settings]);
}

/** For git with no configuration but `settings`. */
export function isolatedEnv(env: NodeJS.ProcessEnv, settings: Setting[] = []): NodeJS.ProcessEnv {
  const kept = keep(env, (name) => TRANSPORT.test(name) || !/^(GIT_|HOME$|XDG_CONFIG_HOME$)/.test(name));
  const none = { HOME: '/dev/null', GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };
  return withSettings({ ...kept, ...none }, [...SETTINGS, ...settings]);
}

function keep(env: NodeJS.ProcessEnv, wanted: (name: string) => boolean): NodeJS.ProcessEnv {
  const kept = Object.fromEntries(Object.entries(withoutRunnerSecrets(env)).filter(([name]) => wanted(name)));
  // curl reads this one in lower case only.
  return { http_proxy: env.HTTP_PROXY, ...kept, ...FIXED };
}

function withSettings(env: NodeJS.ProcessEnv, settings: Setting[]): NodeJS.ProcessEnv {
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  const pairs = settings.flatMap(([key, value], index): Setting[] => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...env, ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + settings.length) };
}
