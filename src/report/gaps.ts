import type { StoredGap } from '../evidence/record.ts';
import { countText, sizeText } from '../files/limits.ts';

type Texts<Name extends string> = Record<Name, string>;
type Counts<Name extends string> = Record<Name, number>;

/** The first few packages that a gap is about, and how many more there are. */
export interface Packages {
  packages: string[];
  more: number;
  /** What is not known of them, such as `are built from source`. Without it, their install scripts are not. */
  question?: string;
}

const DIRECT_ONLY =
  'Only direct dependencies were looked up, in their newest fitting versions; what those depend on was not.';

// A sentence for each code. Its parameter declares the code's fields, in which an ecosystem passes its own nouns.
const SENTENCES = {
  'dependencies-unreadable': ({ cause }: Texts<'cause'>) =>
    `The dependencies, their scripts and their sources could not be read: ${cause}`,
  'manifest-invalid': ({ file }: Texts<'file'>) => `${file} is not valid JSON, so its scripts were not read.`,
  'manifest-missing': ({ file }: Texts<'file'>) =>
    `The requirements in ${file} were not read: it is not in the repository.`,
  'manifest-dynamic': ({ declarers }: Texts<'declarers'>) =>
    `The dependencies that ${declarers} declare are not listed.`,
  'manager-not-called': ({ manager }: Texts<'manager'>) =>
    `The step does not call ${manager} itself, so the listed requirements are those of the detected install.`,
  'patches-not-applied': () => "A patch can change a package's scripts; patches were not applied for this review.",

  'lockfile-missing': ({ file = 'lockfile', effect }: Partial<Texts<'file' | 'effect'>>) =>
    `There is no ${file}${effect ? `, so ${effect}.` : `. ${DIRECT_ONLY}`}`,
  'lockfile-unreadable': ({ file, cause }: Texts<'file' | 'cause'>) => `${file} was not read: ${cause}. ${DIRECT_ONLY}`,
  'lockfile-incomplete': ({ file, count }: Texts<'file'> & Counts<'count'>) =>
    `${file} lacks ${count} of the direct dependencies. ${DIRECT_ONLY}`,
  'lockfile-conflicts': ({ file }: Texts<'file'>) =>
    `${file} has merge conflicts. Both sides were read, and the manager may choose other versions.`,
  'lockfile-without-checksums': ({ manager }: Texts<'manager'>) =>
    `${manager} records no checksum for packages that are for one platform, so their content is not fixed.`,

  'packages-not-read': (gap: Packages & Texts<'cause'>) => aboutPackages(gap, gap.cause),
  'packages-not-looked-up': (gap: Packages & Texts<'registry'>) =>
    aboutPackages(gap, `\`install\` is not allowed, so no ${gap.registry} was asked`),
  'packages-from-git': (gap: Packages & Texts<'origin'>) => aboutPackages(gap, `they come from ${gap.origin}`),
  'packages-for-other-platform': (gap: Packages & Texts<'os' | 'cpu'>) =>
    aboutPackages(gap, `they are not for ${gap.os} on ${gap.cpu}`),
  'packages-maybe-built': (gap: Packages & Texts<'archives' | 'language'>) =>
    aboutPackages(gap, `their ${gap.archives} fit only some versions of ${gap.language}`),

  'scripts-from-metadata': ({ basis, buildFile }: Texts<'basis' | 'buildFile'>) =>
    `Dependencies' scripts are known from ${basis}, not from the tarballs. A tarball can hold other scripts or a ${buildFile}, and the files that a script runs were not read.`,
  'archives-not-opened': ({ archives, effect }: Texts<'archives' | 'effect'>) =>
    `${archives} were not opened. ${effect}`,
  'no-install-scripts': ({ language, effect }: Texts<'language' | 'effect'>) =>
    `${language} has no install scripts, and the dependencies were not opened. ${effect}`,
  'build-backend-not-read': () =>
    'What a source build runs inside its backend, and the packages that it fetches to build with, were not read.',
  'build-scripts-partly-read': () =>
    "Of the dependencies' build scripts and macros, only the programs that their main file names were read.",

  'file-missing': ({ caller, file }: Texts<'caller' | 'file'>) =>
    `${caller} runs ${file}, which is not in the repository now.`,
  'file-too-large': ({ file, maxRead, maxHashed }: Texts<'file'> & Counts<'maxRead' | 'maxHashed'>) =>
    `${file} runs, but no rule read it: it is larger than ${sizeText(maxRead)}. The digest covers it, up to ${sizeText(maxHashed)}.`,
  'further-install': ({ caller, command }: Texts<'caller' | 'command'>) =>
    `${caller} installs packages that this review does not list: ${command}`,
  'command-cut': ({ caller, excess }: Texts<'caller' | 'excess'>) => `${caller} ${excess}. The rest was not followed.`,
  'command-unreadable': ({ caller, cause }: Texts<'caller' | 'cause'>) => `${caller} could not be followed: ${cause}`,
  'calls-too-deep': ({ caller, max }: Texts<'caller'> & Counts<'max'>) =>
    `What ${caller} calls was not followed: it is over ${max} calls deep.`,
  'too-many-calls': ({ maxCommands, maxFiles, maxBytes }: Counts<'maxCommands' | 'maxFiles' | 'maxBytes'>) =>
    `The install calls more commands and files than a review follows: ${countText(maxCommands)} commands, ${maxFiles} files or ${sizeText(maxBytes)} of them. The rest was not read.`,
  'too-many-makefiles': ({ file, max }: Texts<'file'> & Counts<'max'>) =>
    `${file} was not read: a review follows ${max} Makefiles, and as many includes of each.`,
  'too-many-files': () => 'The search for committed executables stopped early: the repository has too many files.',
};

/** Evidence stores these, so a code is never renamed. */
export type GapCode = keyof typeof SENTENCES;

/** Something that a review could not see. */
export type Gap = {
  [Code in GapCode]: (typeof SENTENCES)[Code] extends (fields: infer Fields) => string
    ? { code: Code } & Fields
    : never;
}[GapCode];

export function gapText(gap: Gap): string {
  return (SENTENCES[gap.code] as (gap: Gap) => string)(gap);
}

/** Stored evidence can hold a code of a later release, which is none of these. */
export function hasCode({ code }: { code: string }, ...codes: GapCode[]): boolean {
  return codes.some((known) => known === code);
}

/** What the gaps are about, in a few words each, such as `2 git dependencies`. Older evidence has no codes. */
export function gapNames(gaps: StoredGap[] = []): string[] {
  const count = (some: StoredGap[], noun: string): string[] => {
    const sum = some.reduce((all, { packages = [], more = 0 }) => all + packages.length + more, 0);
    return sum > 0 ? [`${sum} ${noun}${sum === 1 ? 'dependency' : 'dependencies'}`] : [];
  };
  const fromGit = gaps.filter((gap) => hasCode(gap, 'packages-from-git'));
  const others = gaps.filter((gap) => !fromGit.includes(gap));
  const rest = others.filter(({ packages }) => !packages?.length).map(gapName);
  const names = [...count(fromGit, 'git or URL '), ...count(others, ''), ...rest.filter((name) => name !== undefined)];
  if (names.length === 0) return ['part of the install'];
  return rest.includes(undefined) ? [...names, 'other parts'] : names;
}

function gapName(gap: StoredGap): string | undefined {
  if (hasCode(gap, 'lockfile-missing', 'lockfile-unreadable', 'lockfile-incomplete')) return 'unlocked dependencies';
  const isCode = hasCode(gap, 'scripts-from-metadata', 'archives-not-opened', 'no-install-scripts');
  return isCode || hasCode(gap, 'build-scripts-partly-read') ? "the dependencies' code" : undefined;
}

function aboutPackages({ packages, more, question }: Packages, cause: string): string {
  const names = `${packages.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
  return question === undefined
    ? `The install scripts of ${names}${more > 0 ? ' packages' : ''} were not read: ${cause}.`
    : `Whether these ${question} is not known, as ${cause}: ${names}.`;
}
