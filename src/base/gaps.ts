import type { ReviewedScript, StepScripts } from '../evidence/record.ts';

// These match the sentences in which a review says what it could not see.
const NAMED = /^The install scripts of (.*?) were not read: |^Whether these .* is not known, as .*: (.*)\.$/;
const BLIND = /^The dependencies, their scripts and their sources could not be read|is not valid JSON, so its scripts/;
const UNLISTED =
  /Only direct dependencies were looked up|^There is no (?:lockfile|Cargo\.lock)|^The requirements in .* were not read|metadata declare are not listed|installs packages that this review does not list/;
const NEVER_INSTALLED = /they are not for \w+ on \w+\.$/;
// A gap that stays as it is for as long as the packages do.
const STEADY = /they come from git or a URL|their wheels fit only some versions/;

/** Whether an install script may stand behind this sentence of a review. */
export function hidesScripts(sentence: string): boolean {
  return [NAMED, BLIND, UNLISTED].some((pattern) => pattern.test(sentence)) && !NEVER_INSTALLED.test(sentence);
}

/** Whether the base's reviews could have missed a script that the head's review found. */
export function baseMayHide(script: ReviewedScript, head: StepScripts, base: StepScripts[]): boolean {
  return base.some(
    ({ cut, gaps }) =>
      cut ||
      gaps.some((gap) => {
        if (BLIND.test(gap)) return true;
        if (script.own) return false;
        // Two lists with the same gap are like for like.
        if (!NAMED.test(gap)) return !head.gaps.includes(gap);
        return namesIn(gap).some((name) => name === script.package || / and \d+ more/.test(name));
      }),
  );
}

/** The gaps of the head's review behind which the change may have put a script. */
export function openGaps(head: StepScripts, base: StepScripts[]): string[] {
  if (base.some(({ digest }) => digest === head.digest)) return [];
  const names = base.flatMap(({ gaps }) => gaps.flatMap(namesIn));
  const sameSources = head.sources.every((source) => base.some(({ sources }) => sources.includes(source)));
  return head.gaps.filter(
    (gap) => !(STEADY.test(gap) && sameSources && namesIn(gap).every((name) => names.includes(name))),
  );
}

function namesIn(gap: string): string[] {
  const [, first, second] = NAMED.exec(gap) ?? [];
  return (first ?? second)?.split(', ') ?? [];
}
