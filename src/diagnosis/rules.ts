import { actionNotAllowed, earlierStepNotAllowed } from './causes/action-not-allowed.ts';
import { badScenario } from './causes/bad-scenario.ts';
import { cloneFailed } from './causes/clone-failed.ts';
import { crashed } from './causes/crashed.ts';
import { historyMissing } from './causes/history-missing.ts';
import { downloadSwallowed, hostDenied, stoppedForHost } from './causes/host-denied.ts';
import { installRefused } from './causes/install-refused.ts';
import { limitReached } from './causes/limit-reached.ts';
import { noCommand } from './causes/no-command.ts';
import { notProved } from './causes/not-proved.ts';
import {
  cloneOutage,
  diskFull,
  hostDown,
  installRanOutOfSpace,
  memoryCrowded,
  noRoomForTool,
  registryRefused,
  stalledDownload,
} from './causes/outage.ts';
import { packageMissing } from './causes/package-missing.ts';
import { pathDenied, stoppedForPath } from './causes/path-denied.ts';
import { privateRegistry } from './causes/private-registry.ts';
import { noReplyShown, providerNoReply } from './causes/provider-no-reply.ts';
import {
  readmeCallsMissingScript,
  readmeLacksInstall,
  readmeLacksSubmodules,
  readmeNamesNothing,
} from './causes/readme-wrong.ts';
import { serviceDied } from './causes/service-died.ts';
import { serviceMissing } from './causes/service-missing.ts';
import { serviceNotStarted } from './causes/service-not-started.ts';
import { submoduleMissing } from './causes/submodule-missing.ts';
import { timedOut } from './causes/timed-out.ts';
import { libraryMissing, programMissing, serviceHasNoBuild } from './causes/tool-missing.ts';
import { otherVersionNeeded, pinNotMet } from './causes/tool-version.ts';
import { badManifest, manifestRejected } from './causes/bad-manifest.ts';
import { ciWarnings } from './causes/ci-warnings.ts';
import { compileError } from './causes/compile-error.ts';
import { dependencyConflict } from './causes/dependency-conflict.ts';
import { envMissing } from './causes/env-missing.ts';
import { fileNotCommitted } from './causes/file-not-committed.ts';
import { lineEndings } from './causes/line-endings.ts';
import { lockfileOutdated } from './causes/lockfile-outdated.ts';
import { needsInput } from './causes/needs-input.ts';
import { testsFailed } from './causes/tests-failed.ts';
import type { Rule } from './rule.ts';

/** The first rule that finds something decides, so what is certain comes before what is only likely. */
export const RULES: Rule[] = [
  // Firstrun itself ended the scenario or the step, and knows why.
  diskFull,
  cloneOutage,
  cloneFailed,
  crashed,
  notProved,
  badManifest,
  badScenario,
  actionNotAllowed,
  installRefused,
  noCommand,
  privateRegistry,
  stoppedForHost,
  stoppedForPath,
  limitReached,
  memoryCrowded,
  serviceDied,
  serviceNotStarted,
  serviceHasNoBuild,
  readmeNamesNothing,

  // The step failed by itself.
  noRoomForTool,
  serviceMissing,
  lineEndings,
  lockfileOutdated,
  ciWarnings,
  otherVersionNeeded,
  historyMissing,
  earlierStepNotAllowed,
  submoduleMissing,
  noReplyShown,
  downloadSwallowed,
  registryRefused,
  packageMissing,
  readmeCallsMissingScript,
  (failed) => (failed.step?.exitCode === 127 ? readmeLacksInstall(failed) : undefined),
  (failed) => (failed.step?.exitCode === 127 || failed.step?.action === 'install' ? programMissing(failed) : undefined),
  hostDenied,
  pathDenied,
  hostDown,
  installRanOutOfSpace,
  stalledDownload,
  readmeLacksInstall,
  readmeLacksSubmodules,
  envMissing,
  fileNotCommitted,
  programMissing,
  libraryMissing,
  needsInput,
  pinNotMet,
  providerNoReply,
  dependencyConflict,
  manifestRejected,
  timedOut,
  testsFailed,
  compileError,
];
