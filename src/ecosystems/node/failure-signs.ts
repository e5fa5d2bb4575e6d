import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  ...Object.entries({
    'npm install': /can only install packages when your package\.json and package-lock\.json/,
    'pnpm install': /ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)/,
    'yarn install': /Your lockfile needs to be updated|YN0028: .*The lockfile would have been modified/,
    'bun install': /lockfile had changes, but lockfile is frozen/,
  }).map(
    ([command, line]): FailureSign => ({
      cause: 'lockfile-outdated',
      line,
      remedy: `Run \`${command}\`, and commit the lockfile`,
    }),
  ),
  {
    cause: 'dependency-conflict',
    line: /^npm (?:error|ERR!) ERESOLVE (?:could not|unable to) resolve/,
    remedy: 'Choose versions whose peer dependencies agree, or commit an .npmrc with legacy-peer-deps=true',
  },
  { cause: 'ci-warnings', line: /^Treating warnings as errors because process\.env\.CI = true/ },
  { cause: 'needs-input', line: /User force closed the prompt with/ },
  { cause: 'tests-failed', line: /^FATAL ERROR: .*JavaScript heap out of memory/ },
  { cause: 'compile-error', line: /^\S+\.[cm]?tsx?[(:]\d+.* error TS(?!2307|2688|7016)\d+:/ },
  {
    cause: 'compile-error',
    line: /"\w+" is not exported by "(?![^"]*node_modules|__vite)[^"]+"\.?(?:$|, imported by)/,
  },
  { cause: 'env-missing', line: /Neither apiKey nor config\.authenticator provided/, variable: 'STRIPE_SECRET_KEY' },
  ...[
    /^error .*The engine "node" is incompatible with this module\. Expected version "([^"]+)"/,
    /^npm (?:error|ERR!) notsup Required: \{.*"node":"([^"]+)"/,
    /For Next\.js, Node\.js version "([^"]+)" is required/,
  ].map((line): FailureSign => ({ cause: 'tool-version', line, tool: 'node', version: '$1' })),
  // The last releases with OpenSSL 1.1, and with the internals that old versions of graceful-fs load.
  {
    cause: 'tool-version',
    line: /code: 'ERR_OSSL_EVP_UNSUPPORTED'|error:0308010C:digital envelope routines::unsupported/,
    tool: 'node',
    version: '16',
  },
  { cause: 'tool-version', line: /^ReferenceError: primordials is not defined/, tool: 'node', version: '10' },
];
