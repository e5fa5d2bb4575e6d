import type { Inspection, LockedPackage, ScriptDownload, SourcePlace } from '../ecosystems/common/inspection.ts';
import type { Risk, StoredGap } from '../evidence/record.ts';
import type { PastLimit } from '../files/limits.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** A command or a file that the install runs. */
export interface Code extends SourcePlace {
  /** What it is called in a sentence, such as `The postinstall script of a@1.0.0`. */
  name: string;
  text: string;
  language: 'shell' | 'other';
  /** The text is the file's own, line for line. Otherwise all of it stands at `line`. */
  isFile: boolean;
}

/** A file of the repository that the install runs. */
export interface CalledFile {
  file: string;
  calledBy: string;
  /** Null for a binary, and for a file that is too large to judge. */
  text: string | null;
  isBinary: boolean;
}

/** A script of a package.json that the install runs, as `npm run setup` does. */
export interface CalledScript extends SourcePlace {
  name: string;
  command: string;
}

/** What the rules judge. */
export interface Subject {
  inspection: Inspection;
  code: Code[];
  called: CalledFile[];
  executables: string[];
  scripts: Scenario['install']['scripts'];
  /** Where a finding about the install as a whole stands. */
  place: SourcePlace;
  gaps: StoredGap[];
  /** The limit past which the dependencies could not be inspected at all. */
  excess?: PastLimit;
}

export interface Hit extends SourcePlace {
  severity: Risk;
  message: string;
  /** The line that it was found in. */
  evidence?: string;
}

export interface Rule {
  /** Also the name of its file, its test and its heading in the manual. */
  id: string;
  check(subject: Subject): Hit[];
}

export interface Finding extends Hit {
  rule: string;
  docs: string;
}

/** The content of review.json. Of its `scripts`, the repository's own have a `directory`. */
export interface Review extends Pick<Inspection, 'scripts' | 'alwaysRun' | 'hosts' | 'manifests' | 'workspaces'> {
  schemaVersion: 1;
  notice: string;
  digest: string;
  risk: Risk;
  maxRisk: Risk;
  approved: boolean;
  scenario: string;
  intent: string | null;
  repo: string;
  commit: string | null;
  step: string;
  directory: string;
  manager: string | null;
  managerVersion: string | null;
  command: string | null;
  scriptPolicy: Scenario['install']['scripts'];
  findings: Finding[];
  /** The messages of `typedGaps`. */
  unseen: string[];
  typedGaps: StoredGap[];
  /** The commands that install packages of which the review saw nothing. */
  notReviewed: string[];
  calledScripts: CalledScript[];
  calledFiles: CalledFile[];
  patches: string[];
  mayBeBuilt: string[];
  /** Dependencies from git, a URL or another registry. */
  sources: LockedPackage[];
  scriptDownloads: ScriptDownload[];
  lockfile: { file: string; format: string; packages: number; unpinned: number } | null;
  config: { file: string; text: string }[];
  readme: { file: string; line: number; text: string } | null;
  /** What was left out to keep the review short. The risk and the digest cover it all the same. */
  cuts: string[];
}
