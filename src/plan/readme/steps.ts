import type { Notice } from '../../evidence/record.ts';
import { claimId } from '../../scenario/step-ids.ts';
import type { Blocked, Plan, PlannedStep } from '../types.ts';
import { FOR_USERS } from './audience.ts';
import { type Document, linkedDocuments, listDocuments } from './files.ts';
import { explainReading, staleScripts } from './notices.ts';
import { type Context, type Reading, readInstructions } from './read.ts';
import type { Instruction } from './repeats.ts';
import { anyOf, RULES } from './rules.ts';
import { isCore } from './tasks.ts';

/** Some managers download as they build, and only an install has network. */
const FETCH_STEPS = RULES.flatMap(({ fetchStep }) => fetchStep ?? []);
const CHORE = /^(?:cp|mv|rm|mkdir|touch|ln|chmod|cat|echo|ls|sed|openssl|curl|wget|tar|unzip|git)\b| --version$/;
const OR_LIST = "or list the commands under the scenario's `steps`.";

/** The steps of the first file that tells how to set up a clone. */
export function readmeSteps(
  directory: string,
  context: Context,
): Pick<Plan, 'steps' | 'notices' | 'refusal' | 'clone'> {
  const documents = listDocuments(context.tree, directory);
  const read = ({ file, home }: Document): Reading => readInstructions(file, home, context);
  const readings = documents.map(read);
  const setsUp = ({ instructions, excess }: Reading): boolean =>
    excess !== undefined || instructions.some(({ action }) => action === 'install' || action === 'build');
  const needsInstall =
    Boolean(context.project?.registryGroups.length) &&
    !context.project?.downloadsWhileBuilding &&
    !FETCH_STEPS.some(({ manager }) => manager === context.project?.manager);
  const chosen =
    readings.find(setsUp) ??
    linkedDocuments(context.tree, documents).map(read).find(isForClone) ??
    readings.find((reading) => provesSomething(reading, needsInstall));
  if (chosen?.excess) {
    const reason = `Nothing ran: ${chosen.file} ${chosen.excess}, which is past what Firstrun reads.`;
    return { steps: [], notices: [], refusal: { code: 'no-steps', reason, help: `Shorten the file, ${OR_LIST}` } };
  }
  if (chosen === undefined)
    return { steps: [], notices: readings.flatMap(explainReading), refusal: nothingIn(readings) };

  const notices = [...explainReading(chosen), ...readings.filter((one) => one !== chosen).flatMap(passedOver)];
  notices.push(...staleScripts(chosen, context.tree));
  const instructions = withFetch(chosen, context, notices);
  const installs = instructions.some(({ action }) => action === 'install');
  if (needsInstall && !installs) {
    const message = `${chosen.file} has no command that installs the dependencies, so its steps run without them.`;
    notices.push({ code: 'readme-no-install', level: 'warning', message, place: { file: chosen.file } });
  }
  const taken = new Set<string>();
  const steps = instructions.map(
    ({ command, directory: folder, prelude, reliesOn, computed, ...kind }): PlannedStep => ({
      id: claimId(kind.action, taken),
      action: kind.action,
      // A copy needs no variables, and no code runs under its label.
      command: (kind.action === 'env-save' ? '' : prelude) + command.text,
      directory: folder,
      detected: false,
      place: { file: chosen.file, line: command.line },
      readme: { text: command.text, reliesOn, computed, mayEnd: kind.mayEnd, template: kind.template },
    }),
  );
  return { steps, notices, clone: chosen.clone };
}

/** A linked page may be a manual for users, so it must install or build the repository itself. */
function isForClone({ instructions }: Reading): boolean {
  return instructions.some(({ command, action }) => isCore(command) && (action === 'install' || action === 'build'));
}

/** Whether a file that neither installs nor builds is worth a verdict. */
function provesSomething({ instructions, omitted }: Reading, needsInstall: boolean): boolean {
  // "Run `npm test` before you push" was never meant as the whole setup.
  if (needsInstall && instructions.every(({ command }) => command.snippet.isSpan && !command.isMarked)) return false;
  // Copying .env is no proof of a setup whose real work, such as `docker compose up`, cannot run.
  const hasGap = omitted.some(({ omitted: why }) => why?.matters || why?.reason === FOR_USERS);
  return instructions.some(({ command }) => !hasGap || !CHORE.test(command.text));
}

function withFetch({ file, instructions }: Reading, { project }: Context, notices: Notice[]): Instruction[] {
  const fetch =
    FETCH_STEPS.find(({ manager }) => manager === project?.manager) ??
    FETCH_STEPS.find((step) => step.inAnyProject && instructions.some(({ command }) => step.before.test(command.text)));
  const index = instructions.findIndex(({ command }) => fetch?.before.test(command.words.join(' ')));
  const first = instructions[index];
  const fetches = ({ command }: Instruction): boolean => anyOf('fetches').test(command.text);
  if (!fetch || !first || first.action === 'install' || instructions.slice(0, index).some(fetches)) return instructions;
  const { line } = first.command;
  const text = typeof fetch.command === 'string' ? fetch.command : fetch.command(first.command.text);
  const message = `\`${text}\` is added before ${file}:${line}, which would fetch by itself: only an install has network.`;
  notices.push({ code: 'readme-fetch', level: 'info', message, place: { file, line } });
  const command = { ...first.command, text };
  return instructions.toSpliced(index, 0, { ...first, action: 'install', mayEnd: undefined, command });
}

function passedOver(reading: Reading): Notice[] {
  const { file, instructions, excess } = reading;
  if (instructions.length === 0 && !excess) return explainReading(reading);
  const message = `${file} is not run${excess ? `: it ${excess}` : ', though it has commands too: steps come from one file'}.`;
  return [{ code: 'readme-other-file', level: 'info', message, place: { file, line: instructions[0]?.command.line } }];
}

function nothingIn(readings: Reading[]): Blocked {
  if (readings.length === 0) {
    const reason = 'Nothing ran: there is no README or CONTRIBUTING file in Markdown.';
    return { code: 'no-steps', reason, help: `Add one, ${OR_LIST}` };
  }
  return {
    code: 'no-steps',
    reason: `Nothing ran: no setup command that can run was found in ${readings.map(({ file }) => file).join(' or ')}.`,
    help: `Put them in a code block under a heading such as "Development", mark a block with <!-- firstrun: run -->, ${OR_LIST}`,
  };
}
