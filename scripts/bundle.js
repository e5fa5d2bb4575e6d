import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

const PROGRAMS = {
  cli: 'src/cli/main.ts',
  commands: 'src/cli/commands-main.ts',
  action: 'src/action/main.ts',
  post: 'src/action/post.ts',
  cache: 'src/action/cache-main.ts',
  keeper: 'src/sandbox/keeper-main.ts',
  'sqlite-worker': 'src/resources/database/sqlite-worker.ts',
};

// Node compiles all of a file that it loads, so each large library that few runs use has a file of its own.
const LIBRARIES = [
  '@actions/artifact',
  '@actions/cache',
  '@octokit/plugin-retry',
  '@octokit/plugin-throttling',
  '@octokit/rest',
  '@peculiar/x509',
  '@rgrove/parse-xml',
  'bson',
  'dns-packet',
  'ipaddr.js',
  'js-yaml',
  'marked',
  'pg',
  're2js',
  'reflect-metadata',
  'semver',
  'undici',
  'yauzl',
];
const MCP_SDK = { in: './scripts/mcp-sdk.js', out: 'libraries/mcp-sdk' };
const MANIFEST = { type: 'commonjs', imports: { '#libraries/*': './libraries/*.js' } };

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // Node starts CommonJS sooner, and there a module behind import() loads its libraries only when it is asked for.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': '__url' },
  banner: { js: `'use strict';\nconst __url = require('node:url').pathToFileURL(__filename).href;` },
  // Some packages' `main` is a UMD build, whose require() calls cannot be followed.
  mainFields: ['module', 'main'],
  // Less text compiles sooner. Statements stay as they are, so that coverage finds every line.
  minifyWhitespace: true,
  lineLimit: 500,
  metafile: true,
  legalComments: 'none',
  logLevel: 'error',
};

export async function bundle(outdir, { sourcemap = false } = {}) {
  rmSync(outdir, { recursive: true, force: true });
  const maps = { sourcemap, sourcesContent: false };
  const builds = await Promise.all([
    build({
      ...common,
      entryPoints: PROGRAMS,
      outdir,
      alias: {
        ...Object.fromEntries(LIBRARIES.map((name) => [name, `#libraries/${name}`])),
        '@modelcontextprotocol/server': `#${MCP_SDK.out}`,
        '@modelcontextprotocol/server/stdio': `#${MCP_SDK.out}`,
        // The same library as ES modules, of which unused parts can be left out.
        yaml: './node_modules/yaml/browser/index.js',
      },
      external: ['#libraries/*'],
      // Not in the libraries, some of which tell classes by their names.
      minifyIdentifiers: true,
      ...maps,
    }),
    build({ ...common, entryPoints: ['src/sandbox/bridge-main.ts'], outfile: join(outdir, 'bridge.cjs'), ...maps }),
    // pg asks for pg-native only on request, and it is not installed.
    build({
      ...common,
      entryPoints: [...LIBRARIES.map((name) => ({ in: name, out: `libraries/${name}` })), MCP_SDK],
      outdir,
      external: ['pg-native'],
      alias: {
        // Its ES module has a top-level await.
        bson: './node_modules/bson/lib/bson.cjs',
        '@modelcontextprotocol/server/_shims': MCP_SDK.in,
      },
    }),
  ]);
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(join(outdir, 'package.json'), `${JSON.stringify(MANIFEST, null, 2)}\n`);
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
