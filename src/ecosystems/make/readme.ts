import { posix } from 'node:path';
import type { ReadmeRules } from '../readme-rules.ts';

const JOBS = / (?:-j ?|--jobs[ =]?)(?:\d+|\$\([^()]{0,80}\)|`[^`]{0,80}`)?(?= |$)/;

export const readme: ReadmeRules = {
  words: {
    programs: 'g?make autoreconf autoconf automake aclocal libtoolize',
    wholeCommands: 'make',
    buildSystems: '(?:gnu.)?make(?:files?)? autotools autoconf automake',
    compilers: 'configure autogen',
  },
  patterns: {
    build:
      /^make(?: -[Cf] (?!all(?: |$))[\w./][\w./-]*| -\S+| all| \w+=\S*)*$|^(?:autoreconf|autoconf|automake|aclocal|libtoolize)\b/,
    test: /^make (?:\S+ )*(?:tests?|check)(?: |$)/,
    core: /^make(?: (?:all|build|tests?|check))?$|^\.{1,2}\/(?:configure|autogen\.sh)$|^autoreconf\b/,
    copiesIntoSystem: /^make(?: -C \S+| \w+=\S*)* (?:un)?install(?: \w+=\S*)*$/,
    compiles: /^make(?=(?: -\S+| all| \w+=\S*)*$)/,
  },
  parseTask: (line) => (/^g?make(?: |$)/.test(line) ? { key: line.replace(/^g/, '').replace(JOBS, '') } : undefined),
  // A release's archive has the script, and a clone does not.
  generators(command, directory, tree) {
    const has = (file: string): boolean => tree.kind(posix.join(directory, file)) === 'file';
    if (!/^\.\/configure\b/.test(command) || has('configure')) return undefined;
    const scripts = ['autogen.sh', 'bootstrap', 'bootstrap.sh', 'buildconf'].filter(has);
    return [
      ...scripts.map((name) => ({ command: `./${name}`, name })),
      { command: 'autoreconf -i', name: 'autoreconf' },
    ];
  },
  buildsExecutables: true,
};
