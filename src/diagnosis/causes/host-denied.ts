import { posix } from 'node:path';
import { isNotableDenial } from '../../evidence/denials.ts';
import { PASSED_TEST } from '../../evidence/excerpt.ts';
import type { Connection } from '../../evidence/record.ts';
import { hostsAskedFor } from '../../network/grants.ts';
import { attemptText, originText } from '../../report/wording.ts';
import { fixesForDenials } from '../host-fixes.ts';
import type { Failed, Finding, Rule } from '../rule.ts';

const MISSES =
  /no such file|not found|(?:cannot|could not|can't|unable to) (?:find|open|locate|load)|does(?: not|n't) exist|ENOENT|missing|not installed|failed to install|did not initialize/i;
const FILE_NAME = /[\w@.+/-]*[./][\w.+-]*\w/g;
const NEAR_LINES = 6;
const MAX_SCRIPT_BYTES = 100_000;

export const stoppedForHost: Rule = (failed) => {
  const { step } = failed;
  if (!step?.failFastTriggered || step.failFastOperation?.startsWith('file-')) return undefined;
  const denied = denialsOf(failed, step.id).find(({ host, port }) => `${host}:${port}` === step.failFastTarget);
  const asker = denied && askerText(failed, denied);
  return found(failed, asker ?? `the sandbox, not the repository, refused ${step.failFastTarget}`, [step.id]);
};

export const hostDenied: Rule = (failed) => {
  const { step } = failed;
  if (step === undefined) return undefined;
  const [denied] = denialsOf(failed, step.id);
  const printed = step.denials?.find(({ source, operation }) => source === 'output' && operation === 'network-connect');
  const evidence = denied
    ? (askerText(failed, denied) ?? `the step was denied ${denied.host}:${denied.port} before it failed`)
    : printed && `the step was denied ${printed.operation} ${printed.target}`;
  return evidence ? found(failed, evidence, [step.id]) : undefined;
};

/** An earlier step passed over a denied download, and this one misses something that belongs to it. */
export const downloadSwallowed: Rule = (failed) => {
  const { record, step, lines } = failed;
  const misses = lines.flatMap((line, index) => (MISSES.test(line) && !PASSED_TEST.test(line) ? index : [])).slice(-20);
  if (step === undefined || misses.length === 0) return undefined;
  const near = misses.flatMap((index) => lines.slice(Math.max(0, index - NEAR_LINES), index + NEAR_LINES));
  // A stack's frames name files that are there.
  const files = misses.flatMap((index) => lines[index]?.match(FILE_NAME) ?? []).map((path) => posix.basename(path));
  const earlier = record.steps.slice(0, record.steps.indexOf(step)).filter(({ status }) => status === 'passed');
  const denied = earlier
    .flatMap(({ id }) => denialsOf(failed, id))
    .find((one) => namesPackage(failed, one, near) || writesFile(failed, one, files));
  if (denied === undefined) return undefined;
  const who = originText(denied.origin) || 'a command';
  const evidence = `in the earlier step ${denied.step}, ${who} was denied ${denied.host}:${denied.port} and went on, and ${step.id} misses what it would have downloaded`;
  return found(failed, evidence, [denied.step, step.id]);
};

function found(failed: Failed, evidence: string, steps: string[]): Finding {
  return { kind: 'policy', cause: 'host-denied', evidence, fixes: fixesForDenials(failed, steps) };
}

function denialsOf({ record }: Failed, step: string): Connection[] {
  return record.network.connections.filter((one) => one.step === step && isNotableDenial(one));
}

function askerText(failed: Failed, denied: Connection): string | undefined {
  const attempt = attemptText(denied);
  return gitDependencyText(failed, denied) ?? (attempt && `${attempt}, which is not allowed`);
}

function gitDependencyText({ record }: Failed, { step, host }: Connection): string | undefined {
  const download = record.downloads?.find(
    (one) => one.step === step && one.clone && !one.settled && hostsAskedFor(one).includes(host),
  );
  return (
    download && `${download.package} comes from the git repository ${download.clone}, which \`clone\` does not list`
  );
}

/** The repository's own name is in every path, so only a dependency's counts. A scope stands for its packages. */
function namesPackage({ record }: Failed, { origin }: Connection, lines: string[]): boolean {
  const isOwn = record.reviewed?.some(({ scripts }) =>
    scripts.some((one) => one.own && one.package === origin?.package),
  );
  const name = origin?.script && !isOwn && /^@?([\w.-]+)/.exec(origin.package ?? '')?.[1];
  const isInstalled = record.installedScripts?.some((one) => one.package === origin?.package);
  if (!name || isInstalled === false) return false;
  const word = new RegExp(`(?<![a-z\\d])${name.replaceAll('.', '\\.')}(?![\\w-])`, 'i');
  return lines.some((line) => word.test(line));
}

/** Whether the command that was denied, or a script of the repository that its step ran, names one of the files. */
function writesFile({ record, tree }: Failed, { step, origin }: Connection, files: string[]): boolean {
  const { command, calls = [] } = record.steps.find(({ id }) => id === step) ?? {};
  const review = record.reviewed?.find((one) => one.step === step);
  const scripts = [...calls.filter(({ name }) => name === undefined), ...(review?.files ?? [])];
  const texts = [
    origin?.command,
    command,
    ...calls.map((call) => call.command),
    ...(review?.scripts ?? []).flatMap((one) => (one.package === origin?.package ? one.command : [])),
    ...scripts.map(({ file }) => tree.readBytes(file, MAX_SCRIPT_BYTES)?.toString()),
  ];
  const words = new Set(texts.flatMap((text) => text?.split(/[^\w.+-]+/) ?? []));
  const isThere = (name: string): boolean =>
    /^(?:ba|da|z)?sh$|^env$/.test(name) || scripts.some(({ file }) => posix.basename(file) === name);
  return files.some((name) => words.has(name) && !isThere(name));
}
