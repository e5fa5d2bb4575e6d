import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { interleave, ratio } from './statistics.js';
import { scratch } from './workplace.js';

const REGISTRY = 'https://npm.example.test/';

/** In this process, since the start of a command line would hide how the review grows. */
export async function review(pairs = 21) {
  const { reviewInstall, openTree } = await loadReview();
  const timer = (count) => {
    const [folder, home] = [scratch(lockedProject(count)), scratch()];
    return async () => {
      // A lockfile is parsed only once for each text.
      appendFileSync(join(folder, 'package-lock.json'), '\n');
      const started = performance.now();
      const { lockfile } = await reviewInstall(requestFor(openTree(folder), openTree(home)));
      if (lockfile.packages !== count) throw new Error(`the review saw ${lockfile.packages} of ${count} packages`);
      return performance.now() - started;
    };
  };
  const { large, small } = await interleave(pairs, { large: timer(5000), small: timer(500) });
  return [ratio('review of 5,000 packages, to 500', large, small, { most: 11 })];
}

async function loadReview() {
  const outfile = join(scratch(), 'review.cjs');
  await build({
    stdin: {
      contents: "export * from './review/review.ts'; export * from './files/tree.ts';",
      resolveDir: fileURLToPath(new URL('../src', import.meta.url)),
    },
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    logLevel: 'error',
  });
  return (await import(outfile)).default;
}

// Each package needs three others, a tenth are direct, and one in fifty has an install script.
function lockedProject(count) {
  const needs = (indexes) => Object.fromEntries(indexes.map((index) => [`package-${index % count}`, '^1.0.0']));
  const dependencies = needs(Array.from({ length: count / 10 }, (_, index) => index * 10));
  const packages = { '': { name: 'app', dependencies } };
  for (let index = 0; index < count; index++) {
    const name = `package-${index}`;
    packages[`node_modules/${name}`] = {
      version: '1.0.0',
      resolved: `${REGISTRY}${name}/-/${name}-1.0.0.tgz`,
      integrity: `sha512-${createHash('sha512').update(name).digest('base64')}`,
      dependencies: needs([index + 1, index + 7, index + 31]),
      ...(index % 50 === 0 && { hasInstallScript: true }),
    };
  }
  return { 'package.json': { name: 'app', dependencies }, 'package-lock.json': { lockfileVersion: 3, packages } };
}

function requestFor(tree, home) {
  const install = { scripts: 'allow', maxRisk: 'high', approve: [] };
  return {
    scenario: { name: 'bench', directory: '.', env: {}, secretEnv: {}, install },
    project: { manager: 'npm', root: '.', registryGroup: 'npm' },
    step: { id: 'install', action: 'install', command: 'npm ci', directory: '.', detected: true },
    command: 'npm ci',
    repo: 'owner/app',
    commit: null,
    tree,
    home,
    runner: { env: { npm_config_registry: REGISTRY }, find: () => undefined },
    secrets: [],
  };
}
