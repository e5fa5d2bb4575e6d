import { posix } from 'node:path';
import { peekToml } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { textsAt, valueAt } from '../../files/values.ts';
import type { FoundProject } from '../project.ts';
import { cargoMembers, dependenciesOf } from './workspace.ts';

/** The crates that bind Rust to another language, and the managers that build such an extension. */
const BINDINGS: [crates: RegExp, managers: RegExp][] = [
  [/^(?:napi|neon)$/, /^(?:npm|pnpm|yarn|bun)$/],
  [/^pyo3(?:-ffi)?$/, /^(?:pip|uv|poetry)$/],
  [/^(?:magnus|rb-sys)$/, /^bundler$/],
  [/^rustler$/, /^mix$/],
];

/** A folder of fuzz targets, or a crate that is nothing but the native extension of another project. */
export function isPartOf(others: FoundProject[], tree: Tree, directory: string): boolean {
  const manifest = peekToml(tree, posix.join(directory, 'Cargo.toml'));
  if (manifest === undefined) return false;
  if (valueAt(manifest, 'package', 'metadata', 'cargo-fuzz') === true) return others.length > 0;
  const types = textsAt(manifest, 'lib', 'crate-type');
  if (types.length === 0 || types.some((type) => !/^c?dylib$/.test(type))) return false;
  const names = dependenciesOf(manifest).map(([name]) => name);
  const hasHost = BINDINGS.some(
    ([crates, managers]) =>
      names.some((name) => crates.test(name)) && others.some(({ manager }) => managers.test(manager)),
  );
  return hasHost && cargoMembers(tree, directory).length === 0;
}
