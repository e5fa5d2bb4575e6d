import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Authority } from '../network/authority.ts';
import type { Claim } from '../network/claim.ts';
import { trustedAuthorities } from '../network/trust.ts';
import type { Upstream } from '../network/upstream.ts';
import { CA_VARIABLES } from '../sandbox/environment.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Action } from '../scenario/scenario.ts';

/** What a feature adds to a scenario's steps: hosts that it decides on, and variables. */
export interface Extra {
  claims: Claim[];
  /** `lentDir` is the work folder `lent`, as steps see it. */
  env(action: Action, lentDir: string, sandbox: Pick<Sandbox, 'repoDir' | 'resourceDir'>): Record<string, string>;
}

const BUNDLE = 'authorities.pem';
const BUNDLE_VARIABLES = [
  ...CA_VARIABLES.filter((name) => name !== 'SSL_CERT_DIR'),
  'npm_config_cafile',
  'AWS_CA_BUNDLE',
  'GRPC_DEFAULT_SSL_ROOTS_FILE_PATH',
];

/** Makes the scenario's certificate authority where a claim intercepts, with the variables by which steps trust it. */
export async function trustClaims(
  claims: Claim[],
  lent: string,
  upstream: Upstream,
): Promise<{ authority?: Authority; extra?: Extra }> {
  const domains = [...new Set(claims.flatMap((claim) => claim.domains))];
  if (domains.length === 0) return {};
  const { createAuthority } = await import('../network/authority.ts');
  const authority = await createAuthority(domains);
  writeFileSync(join(lent, BUNDLE), authority.pem + (await trustedAuthorities(upstream)));
  const env: Extra['env'] = (_, lentDir) =>
    Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, join(lentDir, BUNDLE)]));
  return { authority, extra: { claims: [], env } };
}
