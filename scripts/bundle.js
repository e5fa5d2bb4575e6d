import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { lazyLibraries } from './lazy-libraries.js';
import { twoChunks } from './two-chunks.js';

const root = fileURLToPath(new URL('..', import.meta.url));

const frontEnds = {
  cli: 'src/cli/main.ts',
  action: 'src/action/main.ts',
  post: 'src/action/post.ts',
  cache: 'src/action/cache-main.ts',
};
// Each is one small file, so that its process starts quickly.
const helpers = {
  keeper: 'src/sandbox/keeper-main.ts',
  'sqlite-worker': 'src/resources/database/sqlite-worker.ts',
};

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // Some packages' `main` is a UMD build, whose require() calls cannot be followed.
  mainFields: ['module', 'main'],
  metafile: true,
  legalComments: 'none',
  logLevel: 'error',
};

export async function bundle(outdir, { sourcemap = false } = {}) {
  rmSync(outdir, { recursive: true, force: true });
  const lazy = await lazyLibraries(common, outdir);
  const own = {
    ...common,
    outdir,
    format: 'esm',
    // pg asks for this only on request, and it is not installed.
    external: ['pg-native'],
    sourcemap,
    sourcesContent: false,
    // CommonJS dependencies call require(), which an ES module lacks.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  };
  const builds = await Promise.all([
    build({ ...own, entryPoints: frontEnds, splitting: true, plugins: [lazy.plugin, twoChunks(root)] }),
    build({ ...own, entryPoints: helpers }),
    // Every run waits for the bridge, and Node starts CommonJS sooner.
    build({
      ...own,
      entryPoints: { bridge: 'src/sandbox/bridge-main.ts' },
      format: 'cjs',
      banner: {},
      outExtension: { '.js': '.cjs' },
    }),
  ]);
  const inputs = [...lazy.inputs, ...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))];
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
  writeFileSync(join(outdir, 'licenses.txt'), collectLicenses(inputs));
  chmodSync(join(outdir, 'cli.js'), 0o755);
}

function collectLicenses(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders]
    .map((folder) => join(root, folder))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name}@${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
    })
    .sort((a, b) => (a < b ? -1 : 1))
    .join('\n---\n\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(join(root, 'dist'));
