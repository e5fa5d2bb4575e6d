import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe } from '@jest/globals';

/** Listed among a suite's programs where it downloads from there. */
export const CONDA_FORGE = 'a connection to conda-forge';
/** What a download needs of this machine's settings. */
export const NETWORK_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(?:SSL_CERT_\w+|https?_proxy)$/i.test(name)),
);

let reachesCondaForge;

/** `describe` for a suite that needs programs, or files by their paths. It says which are missing; under .ci/run that is an error. */
export function describeWith(needs, name, body) {
  const missing = needs.filter((need) => !isThere(need));
  if (missing.length === 0) return describe(name, body);
  const message = `${name}: needs ${missing.map((need) => (need === CONDA_FORGE || need.includes('/') ? need : `${need} on PATH`)).join(' and ')}`;
  if (process.env.FIRSTRUN_TEST_NO_SKIP) throw new Error(message);
  process.stderr.write(`Skipped ${message}\n`);
  return describe.skip(name, body);
}

function isThere(need) {
  if (need.includes('/')) return existsSync(need);
  if (need !== CONDA_FORGE) return spawnSync('sh', ['-c', 'command -v "$0"', need]).status === 0;
  const index = 'https://conda.anaconda.org/conda-forge/noarch/repodata.json.zst';
  const env = { PATH: process.env.PATH, ...NETWORK_ENV };
  return (reachesCondaForge ??=
    spawnSync('curl', ['--fail', '--head', '--max-time', '30', index], { env }).status === 0);
}
