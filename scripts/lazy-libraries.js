import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Many runs use none of these, and compiling them is a good part of the start. */
const LAZY = ['re2js', 'semver', 'smol-toml', 'dns-packet', 'ipaddr.js'];

/**
 * Bundles each into `outdir/lib`. The plugin puts a stand-in behind src's imports, which loads that file at the first
 * use, so the code that calls a library need not be asynchronous.
 */
export async function lazyLibraries(options, outdir) {
  const { metafile } = await build({
    ...options,
    entryPoints: Object.fromEntries(LAZY.map((name) => [name, name])),
    outdir: join(outdir, 'lib'),
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
  });
  const load = createRequire(join(outdir, 'cli.js'));
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^[\w.-]+$/ }, ({ path, importer }) =>
      LAZY.includes(path) && !importer.includes('node_modules') ? { path, namespace: 'lazy' } : undefined,
    );
    onResolve({ filter: /./, namespace: 'lazy' }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => {
      const file = `./lib/${path}.cjs`;
      return { contents: standIn(file, Object.keys(load(file))) };
    });
  };
  return { plugin: { name: 'lazy', setup }, inputs: Object.keys(metafile.inputs) };
}

function standIn(file, names) {
  return `let library;
const load = () => (library ??= require(${JSON.stringify(file)}));
module.exports = (...args) => load()(...args);
for (const name of ${JSON.stringify(names)})
  Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] });`;
}
