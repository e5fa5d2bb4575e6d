import { ecosystemOf } from '../../ecosystems/all.ts';
import type { Notice } from '../../evidence/record.ts';
import { ancestry } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';
import { claimId } from '../../scenario/step-ids.ts';
import type { Blocked, Plan, PlannedStep } from '../types.ts';
import { FOR_USERS } from './audience.ts';
import { planContainers } from './containers.ts';
import { withFetches } from './fetches.ts';
import { type Document, linkedParts, listDocuments, setupPages } from './files.ts';
import { explainReading, quoted, staleScripts } from './notices.ts';
import { needsContainers, startsContainers } from './obstacles.ts';
import { ecosystemOfProgram } from './programs.ts';
import { type Context, type Reading, readInstructions } from './read.ts';
import type { Instruction } from './repeats.ts';
import { firstAnswer } from './rules.ts';
import { isCore } from './tasks.ts';

const CHORE = /^(?:cp|mv|rm|mkdir|touch|ln|chmod|cat|echo|ls|sed|openssl|curl|wget|tar|unzip|git)\b| --version$/;
const OR_LIST = "or list the commands under the scenario's `steps`.";

type Found = Pick<Plan, 'steps' | 'notices' | 'refusal' | 'clone' | 'missing'> & Partial<Pick<Plan, 'services'>>;

/** The steps of the first file that tells how to set up a clone, or else those of each part's own README. */
export function readmeSteps(directory: string, context: Context): Found {
  const { tree, project } = context;
  const documents = listDocuments(tree, directory);
  const read = ({ file, home }: Document): Reading => readInstructions(file, home, context);
  const readings = documents.map(read);
  const needsInstall = ecosystemOf(project?.manager)?.readme?.needsInstall ?? false;
  const first = readings.find(setsUp) ?? setupPages(tree, documents).map(read).find(isForClone);
  const parts =
    first || (project && ancestry(directory).includes(project.root))
      ? []
      : linkedParts(tree, documents).map(read).filter(isForClone);
  const only = first ?? readings.find((reading) => provesSomething(reading, needsInstall));
  const chosen = parts.length > 0 ? parts : only ? [only] : [];
  if (only?.excess) {
    const reason = `Nothing ran: ${only.file} ${only.excess}, which is past what Firstrun reads.`;
    const help = `Shorten the file, ${OR_LIST}`;
    return { steps: [], notices: [], missing: [], refusal: { code: 'no-steps', reason, help } };
  }
  if (chosen.length === 0)
    return { steps: [], notices: readings.flatMap(explainReading), missing: [], refusal: nothingIn(readings) };

  const taken = new Set<string>();
  const containers = planContainers(chosen, directory, context);
  const notices = [
    ...chosen.flatMap((one) =>
      explainReading({ ...one, omitted: one.omitted.filter((command) => !containers.handled.has(command)) }),
    ),
    ...containers.notices,
    ...readings.filter((one) => !chosen.includes(one)).flatMap(passedOver),
  ];
  notices.push(...chosen.flatMap((reading) => staleScripts(reading, tree)));
  const steps = chosen.flatMap(({ file, instructions, startups }) => {
    const waiting = [...startups];
    return withFetches(instructions, file, tree, notices).flatMap((one) => {
      const due = waiting.splice(0, waiting.findLastIndex(({ followers }) => followers.has(one.command)) + 1);
      const starts = due.flatMap((startup) => containers.steps.get(startup) ?? []);
      return [...starts, stepOf(one, file, claimId(one.action, taken), tree)];
    });
  });
  if (only && needsInstall && parts.length === 0 && !steps.some(({ action }) => action === 'install')) {
    const message = `${only.file} has no command that installs the dependencies, so its steps run without them.`;
    notices.push({ code: 'readme-no-install', level: 'warning', message, place: { file: only.file } });
  }
  return {
    steps,
    notices,
    services: containers.services,
    missing: containers.missing,
    clone: chosen[0]?.clone,
  };
}

function setsUp({ instructions, excess, clone }: Reading): boolean {
  const prepares = ({ command, action }: Instruction): boolean => {
    const rules = ecosystemOfProgram(command)?.readme;
    if (action === 'build') return !(command.snippet.isSpan && rules?.needsInstall);
    return action === 'install' || (clone !== undefined && rules !== undefined && !rules.needsInstall);
  };
  return excess !== undefined || instructions.some(prepares);
}

function stepOf(instruction: Instruction, file: string, id: string, tree: Tree): PlannedStep {
  const { command, directory, action, prelude, reliesOn, computed, mayEnd, template } = instruction;
  const text = firstAnswer((rules) => rules.adapt?.(command.text, directory, tree)) ?? command.text;
  return {
    id,
    action,
    // A copy needs no variables, and no code runs under its label.
    command: (action === 'env-save' ? '' : prelude) + text,
    directory,
    detected: false,
    place: { file, line: command.line },
    readme: { text, reliesOn, computed, mayEnd, template },
  };
}

/** A linked page may be a manual for users, so it must install or build the repository itself. */
function isForClone({ instructions }: Reading): boolean {
  return instructions.some(({ command, action }) => isCore(command) && (action === 'install' || action === 'build'));
}

/** Whether a file that neither installs nor builds is worth a verdict. */
function provesSomething({ instructions, omitted }: Reading, needsInstall: boolean): boolean {
  // "Run `npm test` before you push" was never meant as the whole setup.
  if (needsInstall && instructions.every(({ command }) => command.snippet.isSpan && !command.isMarked)) return false;
  if (
    instructions.every(
      ({ command, action }) =>
        command.snippet.isSpan && action === 'script' && ecosystemOfProgram(command) && !command.isMarked,
    )
  )
    return false;
  // Copying .env is no proof of a setup whose real work, such as `docker compose up`, cannot run.
  const hasGap = omitted.some(({ omitted: why }) => why?.matters || why?.reason === FOR_USERS);
  return instructions.some(({ command }) => !hasGap || !CHORE.test(command.text));
}

function passedOver(reading: Reading): Notice[] {
  const { file, instructions, excess } = reading;
  if (instructions.length === 0 && !excess) return explainReading(reading);
  const message = `${file} is not run${excess ? `: it ${excess}` : ', though it has commands too: steps come from one file'}.`;
  return [{ code: 'readme-other-file', level: 'info', message, place: { file, line: instructions[0]?.command.line } }];
}

function nothingIn(readings: Reading[]): Blocked {
  if (readings.length === 0) {
    const reason = 'Nothing ran: there is no README or CONTRIBUTING file in Markdown, reStructuredText or AsciiDoc.';
    return { code: 'no-steps', reason, help: `Add one, ${OR_LIST}` };
  }
  const found = `Nothing ran: no setup command that can run was found in ${readings.map(({ file }) => file).join(' or ')}.`;
  for (const { file, omitted } of readings) {
    const isPackage = omitted.some(({ omitted: why }) => why?.reason === FOR_USERS);
    const wayIn = (isPackage ? undefined : omitted.find(startsContainers)) ?? omitted.find(needsContainers);
    if (wayIn === undefined) continue;
    const reason = `${found} The way in is ${quoted([wayIn])} (${file}:${wayIn.line}), and the sandbox runs no containers.`;
    return { code: 'no-steps', reason, help: `Document a setup without containers, ${OR_LIST}` };
  }
  return {
    code: 'no-steps',
    reason: found,
    help: `Put them in a code block under a heading such as "Development", mark a block with <!-- firstrun: run -->, ${OR_LIST}`,
  };
}
