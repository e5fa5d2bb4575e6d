import { compareRisk } from './risk.ts';
import { committedExecutable } from './rules/committed-executable.ts';
import { credentialRead } from './rules/credential-read.ts';
import { downloadToShell } from './rules/download-to-shell.ts';
import { lockfileMismatch } from './rules/lockfile-mismatch.ts';
import { missingIntegrity } from './rules/missing-integrity.ts';
import { notReviewed } from './rules/not-reviewed.ts';
import { obfuscatedCode } from './rules/obfuscated-code.ts';
import { outsideProject } from './rules/outside-project.ts';
import { runsWithScriptsOff } from './rules/runs-with-scripts-off.ts';
import type { Finding, Rule, Subject } from './types.ts';

export const RULES: Rule[] = [
  downloadToShell,
  obfuscatedCode,
  credentialRead,
  outsideProject,
  lockfileMismatch,
  notReviewed,
  runsWithScriptsOff,
  committedExecutable,
  missingIntegrity,
];

/** All findings, the gravest first. */
export function applyRules(subject: Subject): Finding[] {
  return RULES.flatMap((rule) =>
    rule.check(subject).map((hit) => ({ rule: rule.id, ...hit, docs: `docs/review.md#${rule.id}` })),
  ).sort((a, b) => compareRisk(b.severity, a.severity));
}
