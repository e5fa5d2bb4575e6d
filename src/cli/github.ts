import { UserError } from '../errors/errors.ts';
import type { Repository } from '../github/client.ts';

/** The repository that --github names. */
export function repositoryOf(slug: string, env: NodeJS.ProcessEnv): Repository {
  if (!/^[\w.-]+\/[\w.-]+$/.test(slug))
    throw new UserError('usage', `--github cannot be "${slug}".`, 'Give it as OWNER/NAME.');
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) throw new UserError('usage', '--github needs a token.', 'Set GITHUB_TOKEN or GH_TOKEN.');
  return { slug, token, apiUrl: env.GITHUB_API_URL || 'https://api.github.com' };
}

/** The server that `owner/name` means. */
export function serverUrlOf(env: NodeJS.ProcessEnv): string {
  return env.GITHUB_SERVER_URL || 'https://github.com';
}
