import type { Credential } from '../../repository/credential.ts';
import type { Target } from '../../repository/target.ts';
import { isolatedEnv, userEnv } from './git-env.ts';

export interface Access {
  /** The environment of the git that talks to the server. */
  env: NodeJS.ProcessEnv;
  /** What no message may repeat. Empty where Firstrun sends no credentials. */
  secrets: string[];
}

export function accessFor(target: Target, credential: Credential | undefined, env: NodeJS.ProcessEnv): Access {
  if (target.anonymous && !target.login) return { env: isolatedEnv(env), secrets: [] };
  const origin = httpOrigin(target.url);
  const token = credential && httpOrigin(credential.serverUrl) === origin ? credential.token.trim() : '';
  const login = target.login?.() ?? (token ? `x-access-token:${token}` : undefined);
  if (origin === undefined || login === undefined) return { env: userEnv(env), secrets: [] };
  const encoded = Buffer.from(login).toString('base64');
  const [user = '', password] = login.split(/:(.*)/s);
  return {
    env: isolatedEnv(env, [
      [`http.${origin}/.extraHeader`, `Authorization: Basic ${encoded}`],
      // After a redirect, git would send that header to the new host too.
      ['http.followRedirects', 'false'],
    ]),
    // A token is often written as the user name, with no password or a fixed one.
    secrets: [encoded, !password || password === 'x-oauth-basic' ? user : password],
  };
}

function httpOrigin(url: string): string | undefined {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).origin : undefined;
}
