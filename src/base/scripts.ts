import type { Difference, ReviewedScript, ScenarioRecord, StepScripts } from '../evidence/record.ts';
import { shortCommand } from '../report/wording.ts';
import { type Findings, someNames } from './findings.ts';

const CUT = /more (?:entries of )?scripts are /;
// The review's sentence about packages that it could not look at. It ends with some of their names.
const UNSEEN_PACKAGES = /is not known, as .*: (.*)\.$/;

/** The install scripts of the head that the base does not have. */
export function compareScripts(head: ScenarioRecord, base: ScenarioRecord): Findings {
  const [ours, theirs] = [scriptsByStep(head), scriptsByStep(base)];
  const before = theirs.flatMap(({ scripts }) => scripts);
  const now = ours.flatMap(({ scripts }) => scripts);
  const differences = new Map<string, Difference>();
  const doubtful: string[] = [];
  for (const { step, scripts } of ours) {
    for (const script of scripts.filter((one) => !before.some((other) => runsTheSame(one, other)))) {
      if (!wasSeen(base, theirs, step, script.package)) {
        doubtful.push(script.package);
        continue;
      }
      const kin = before.filter((other) => isKin(script, other));
      const replaced = kin.find((other) => !now.some((one) => runsTheSame(one, other))) ?? kin[0];
      const difference = describe(script, replaced);
      differences.set(difference.message, difference);
    }
  }
  const newlyUnseen = (head.review?.unseen ?? []).filter(
    (line) => UNSEEN_PACKAGES.test(line) && !base.review?.unseen.includes(line),
  );
  return {
    differences: [...differences.values()],
    unproven: [
      ...(doubtful.length > 0
        ? [
            `The base's install was not reviewed in full, so these scripts may or may not be new: ${someNames(doubtful)}.`,
          ]
        : []),
      ...(ours.some(({ cut }) => cut) ? ['The list of install scripts is cut, so a new one may be missing.'] : []),
      ...newlyUnseen,
    ],
  };
}

/** Where a record has only the review's summary, that stands for its first install. */
export function scriptsByStep({ reviewed, review, steps }: ScenarioRecord): StepScripts[] {
  if (reviewed || !review) return reviewed ?? [];
  const step = steps.find(({ action }) => action === 'install')?.id ?? 'install';
  return [{ step, scripts: review.scripts, cut: review.unseen.some((line) => CUT.test(line)) }];
}

/** Whether the base's record would list the package's script, had the base had it. */
function wasSeen(base: ScenarioRecord, lists: StepScripts[], step: string, name: string): boolean {
  const unseen = (base.review?.unseen ?? []).flatMap((line) => UNSEEN_PACKAGES.exec(line)?.[1]?.split(', ') ?? []);
  if (lists.some(({ cut }) => cut)) return false;
  if (unseen.some((one) => one === name || one.startsWith(`${name}@`) || one.endsWith(' more'))) return false;
  if (lists.some((list) => list.step === step)) return true;
  const own = base.steps.find(({ id }) => id === step);
  // A step of another name may be the same install.
  const alike = own ? [own] : base.steps.filter(({ action }) => action === 'install');
  return alike.every(({ id, status }) => status === 'passed' || lists.some((list) => list.step === id));
}

function isKin(a: ReviewedScript, b: ReviewedScript): boolean {
  return a.package === b.package && a.event === b.event && a.own === b.own;
}

// A release of the repository itself changes its version and nothing that runs.
function runsTheSame(a: ReviewedScript, b: ReviewedScript): boolean {
  const sameCommand = a.command === b.command || a.command === null || b.command === null;
  return isKin(a, b) && sameCommand && (a.own === true || a.version === b.version);
}

function describe(script: ReviewedScript, before: ReviewedScript | undefined): Difference {
  const { package: subject, version, event, command, file, line } = script;
  const name = version && !script.own ? `${subject}@${version}` : subject;
  const runs = command === null ? '' : `: ${shortCommand(command)}`;
  const place = { file, line };
  if (!before) return { kind: 'script-added', subject, place, message: `${name} has a new ${event} script${runs}` };
  const message =
    before.command === command || before.command === null || command === null
      ? `${subject} went from ${before.version} to ${version}, so its ${event} script may run other code${runs}`
      : `${name} changed its ${event} script from "${shortCommand(before.command)}" to "${shortCommand(command)}"`;
  return { kind: 'script-changed', subject, place, message };
}
