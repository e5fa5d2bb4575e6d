import { excerptLine } from '../log.ts';
import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import type { Fix } from '../../evidence/record.ts';
import { findNotFound } from '../../machine/not-found.ts';
import type { Failed, Rule } from '../rule.ts';
import { toolFixes } from '../tool-fix.ts';

const TOOLCHAINS = ECOSYSTEMS.flatMap(({ toolchains = [] }) => toolchains);
/** Programs that mise and conda-forge both have under that name. */
const SUPPLIED = new Set('jq just shellcheck ninja pandoc hugo terraform'.split(' '));
const SYSTEM_PACKAGES = Object.entries({
  'libsdl2-dev': /\bSDL2?\b|-lSDL2\b/,
  'libssl-dev': /\bopenssl\b|-l(?:ssl|crypto)\b/i,
  'libpq-dev': /pg_config|libpq-fe\.h|-lpq\b/,
  'libsqlite3-dev': /sqlite3\.h|-lsqlite3\b|find SQLite3/,
  'libcurl4-openssl-dev': /curl\/curl\.h|-lcurl\b|find CURL/,
  'zlib1g-dev': /zlib\.h|-lz\b|find ZLIB/,
  'libffi-dev': /\bffi\.h/,
  'libyaml-dev': /\byaml\.h/,
  'libncurses-dev': /curses\.h|find Curses/,
  'libboost-all-dev': /\bboost\b/i,
  'pkg-config': /\bpkg-?config\b/i,
  'build-essential': /_COMPILER could|C compiler found|build program|\b(?:make|gcc|cc): |g\+\+|not found: (?:make|cc)/,
});

const NOT_FOUND =
  /command not found|(?:sh|\d): (?:\w+: )?\S+: not found$|spawn \S+ ENOENT|executable file not found|env: .*No such file or directory|is not on PATH|Could not find any Python|it is missing from your system|can't find header files|have to install development tools first|not found: (?:make|g\+\+|cc)/i;
// A header in quotes is the repository's own, so only the line that the compiler shows can tell.
const NO_LIBRARY =
  /No \w+_COMPILER could be found|unable to find a build program|^ +Could NOT find \w+|package configuration file provided by(?:\s+"\w+")?|no acceptable C compiler found|cannot find -l\w+|fatal error: \S+: No such file.*(?=\n.*include <)/m;

export const serviceHasNoBuild: Rule = ({ step, reason }) =>
  step?.code === 'service-no-build'
    ? { kind: 'missing-tool', cause: 'tool-missing', evidence: step.reason ?? reason }
    : undefined;

export const programMissing: Rule = (failed) => {
  const evidence = excerptLine(failed.step, NOT_FOUND);
  if (!evidence) return undefined;
  const fixes = [...new Set(findNotFound([evidence]))].flatMap((program) => supplyFixes(failed, program));
  return {
    kind: 'missing-tool',
    cause: 'tool-missing',
    evidence,
    fixes: fixes.length > 0 ? fixes : packageFixes(evidence),
  };
};

export const libraryMissing: Rule = ({ step }) => {
  const evidence =
    NO_LIBRARY.exec(step?.excerpt?.join('\n') ?? '')?.[0].trim() ??
    (step?.exitCode === 127 && 'exit code 127 means that a command was not found');
  return evidence
    ? { kind: 'missing-tool', cause: 'tool-missing', evidence, fixes: packageFixes(evidence) }
    : undefined;
};

function supplyFixes(failed: Failed, program: string): Fix[] {
  const toolchain = TOOLCHAINS.find(
    (one) => one.program === program || (one.neededBy.includes(program) && one.brings?.test(program)),
  );
  const name = toolchain?.name ?? (SUPPLIED.has(program) ? program : undefined);
  // One that the record has was asked for already.
  return name && !failed.record.tools?.some((tool) => tool.name === name) ? toolFixes(failed, name, 'latest') : [];
}

function packageFixes(line: string): Fix[] {
  const name = SYSTEM_PACKAGES.find(([, pattern]) => pattern.test(line))?.[0];
  const summary = `Install it before Firstrun starts, and say so in the README. On Debian and Ubuntu:  sudo apt-get install ${name}`;
  return name ? [{ summary, grants: false }] : [];
}
