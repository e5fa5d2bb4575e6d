import { readFileSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { ECOSYSTEMS } from '../ecosystems/all.ts';
import type { Connection } from '../evidence/record.ts';
import { cutAtSpace } from '../text/cut.ts';

const LONGEST = 300;

/** What a process says about itself, from its folder in /proc. It can forge all of it. */
export function originOf(folder: string): Connection['origin'] {
  try {
    const words = readFileSync(`${folder}/cmdline`, 'utf8').split('\0').filter(Boolean);
    const env = readFileSync(`${folder}/environ`, 'utf8').split('\0');
    const variable = (name: string): string | undefined =>
      shorten(env.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1));
    const cwd = readlinkSync(`${folder}/cwd`);
    // The last, since a package script of the first often starts another ecosystem's build.
    const owner = ECOSYSTEMS.map((ecosystem) => ecosystem.originOf?.(variable, cwd)).findLast(Boolean);
    return {
      process: shorten(basename(words[0]?.split(' ')[0] ?? '')),
      command: shorten(words.join(' ')),
      ...owner,
    };
  } catch {
    return undefined;
  }
}

function shorten(text: string | undefined): string | undefined {
  return text && cutAtSpace(text, LONGEST);
}
