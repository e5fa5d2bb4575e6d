import { readFileSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import type { Connection } from '../evidence/record.ts';

const LONGEST = 300;

/** What a process says about itself, from its folder in /proc. It can forge all of it. */
export function originOf(folder: string): Connection['origin'] {
  try {
    const words = readFileSync(`${folder}/cmdline`, 'utf8').split('\0').filter(Boolean);
    const env = readFileSync(`${folder}/environ`, 'utf8').split('\0');
    const variable = (name: string): string | undefined =>
      shorten(env.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1));
    const cargoScript = variable('OUT_DIR') === undefined ? undefined : variable('CARGO_PKG_NAME') && 'build.rs';
    const script = cargoScript ?? variable('npm_lifecycle_event');
    // Bun leaves the root's name in a dependency's environment, so the folder is asked first.
    const installed = /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)$/.exec(readlinkSync(`${folder}/cwd`))?.[1];
    const named = variable(cargoScript ? 'CARGO_PKG_NAME' : 'npm_package_name');
    const name = cargoScript ? named : (installed ?? named);
    const version = name === named ? variable(cargoScript ? 'CARGO_PKG_VERSION' : 'npm_package_version') : undefined;
    return {
      process: shorten(basename(words[0]?.split(' ')[0] ?? '')),
      command: shorten(words.join(' ')),
      package: name,
      version,
      script,
    };
  } catch {
    return undefined;
  }
}

// Cut at a space, since half a secret would not be recognised and masked.
function shorten(text: string | undefined): string | undefined {
  return text === undefined || text.length <= LONGEST ? text : `${text.slice(0, text.lastIndexOf(' ', LONGEST) + 1)}…`;
}
