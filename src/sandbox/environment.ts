import { ECOSYSTEMS } from '../ecosystems/all.ts';
import type { RunnerRules } from '../ecosystems/runner-rules.ts';
import { withoutCredentials } from '../text/url-login.ts';

export const RUNNER_RULES: RunnerRules[] = ECOSYSTEMS.flatMap(({ runner }) => runner ?? []);

/** Where the runner has its browsers, their drivers and Android's SDK. */
export const APPLICATION_VARIABLES =
  /^(?:CHROME_BIN|(?:CHROME|EDGE|GECKO)WEBDRIVER|ANDROID_(?:HOME|SDK_ROOT|NDK|NDK_HOME|NDK_ROOT))$/;

const CARRIED = [
  /^(?:LANG|LANGUAGE|LC_[A-Z]+|TZ)$/,
  APPLICATION_VARIABLES,
  ...RUNNER_RULES.flatMap(({ carried }) => carried ?? []),
];

/** Variables that name certificate authorities. Their files must be within a step's sight. */
export const CA_VARIABLES = [
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  ...RUNNER_RULES.flatMap(({ authorities = [] }) => authorities),
];

// Nobody is there to answer a prompt or to leave a watch mode.
const UNATTENDED = {
  CI: 'true',
  GIT_TERMINAL_PROMPT: '0',
  GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
  DEBIAN_FRONTEND: 'noninteractive',
  ...Object.fromEntries(RUNNER_RULES.flatMap(({ unattended = {} }) => Object.entries(unattended))),
};

/** What steps get of the runner's environment. It is an allowlist, so a credential under any name stays out. */
export function carriedEnvironment(env: NodeJS.ProcessEnv): Record<string, string> {
  const carried = Object.entries(env).filter(([name]) => CARRIED.some((names) => names.test(name)));
  return { ...withoutLogins(carried), ...UNATTENDED };
}

/** Where the runner's tools get their packages and whom they trust, as variables. */
export function readSettings(env: NodeJS.ProcessEnv, home: string): Record<string, string> {
  return withoutLogins([
    ...CA_VARIABLES.map((name): [string, string | undefined] => [name, env[name]]),
    ...RUNNER_RULES.flatMap((rules) => Object.entries(rules.readSettings?.(env, home) ?? {})),
  ]);
}

function withoutLogins(variables: [string, string | undefined][]): Record<string, string> {
  return Object.fromEntries(variables.flatMap(([name, value]) => (value ? [[name, withoutCredentials(value)]] : [])));
}
