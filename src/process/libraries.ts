// Libraries that are slow to load, that many runs never use, and whose callers cannot wait for an import().
import { createRequire } from 'node:module';

export const dnsPacket = onFirstUse<typeof import('dns-packet')>('dns-packet');
export const ipaddr = onFirstUse<typeof import('ipaddr.js')>('ipaddr.js');
export const jsYaml = onFirstUse<typeof import('js-yaml')>('js-yaml');
export const re2js = onFirstUse<typeof import('re2js')>('re2js');
export const semver = onFirstUse<typeof import('semver')>('semver');
export const xmlParser = onFirstUse<typeof import('@rgrove/parse-xml')>('@rgrove/parse-xml');

/** `#libraries/` leads to node_modules, and in the bundle to the files that scripts/bundle.js lists. */
function onFirstUse<Library extends object>(name: string): Library {
  let library: Library | undefined;
  const load = (): Library => createRequire(import.meta.url)(`#libraries/${name}`) as Library;
  return new Proxy({} as Library, { get: (_, key) => Reflect.get((library ??= load()), key) });
}
