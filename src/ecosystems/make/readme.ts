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
      /^make(?: -[Cf] [\w./][\w./-]*| -\S+| all| \w+=\S*)*$|^(?:autoreconf|autoconf|automake|aclocal|libtoolize)\b/,
    test: /^make (?:\S+ )*(?:tests?|check)(?: |$)/,
    core: /^make(?: (?:all|build|tests?|check))?$|^\.{1,2}\/(?:configure|autogen\.sh)$|^autoreconf\b/,
    copiesIntoSystem: /^make(?: -C \S+| \w+=\S*)* (?:un)?install(?: \w+=\S*)*$/,
    compiles: /^make(?=(?: -\S+| all| \w+=\S*)*$)/,
  },
  parseTask: (line) => (/^g?make(?: |$)/.test(line) ? { key: line.replace(/^g/, '').replace(JOBS, '') } : undefined),
  buildsExecutables: true,
};
