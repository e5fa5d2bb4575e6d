import { type Command, kept, omit } from './command.ts';
import { cloneIn } from './identity.ts';
import { ecosystemOfProgram, startsWithProgram } from './programs.ts';
import { anyWord, firstAnswer } from './rules.ts';
import { type Heading, type Snippet, trailOf } from './snippets.ts';
import { isCore, taskOf } from './tasks.ts';
import { systemOf } from './topics.ts';

const OR = /^\W*(?:or|alternatively|otherwise)\b|\b(?:alternatively|instead|or)\W*$/i;
const OPTION = /^\W*(?:option|method|alternative|approach)\b/i;
const ASIDE =
  /\b(?:optional(?:ly)?|for example|for instance|e\.g\.|(?:you|we) (?:can|may|could) also|if you(?!(?:'re| are) (?:on|using) | use | haven't| have not| don't| do not)|if (?:this|that|it|the \w+) fails|in case|whenever|(?<=^\W{0,4})(?:for|in) (?:production|staging)(?:,|:?$)|at any (?:point|time)|(?<!(?:as|with|in) a )single\b|(?:specific|particular|individual(?:ly)?|separately|subset)\b)|\([^()]+$/i;

const BUILD_SYSTEM = `(${anyWord('buildSystems', 'meson bazel scons xmake')})\\b`;
const ORDERS =
  /^\W*(?:\w+,? ){0,2}(?:install|create|run|start|activate|generate|build|set up)\b|\b(?:run|running|execute|type|enter):?$/i;
const IF_USING = /\bif you(?:'re| are)? us(?:e|ing)\b/i;
const ASIDE_REASON = 'optional, or an example';

export function keepLinux(commands: Command[]): void {
  const systems = commands.map(({ snippet: { heading, lead }, label }) => {
    const titles = trailOf(heading).flatMap(({ title, isPageTitle }) => (isPageTitle ? [] : title));
    return [...titles, lead, label].map(systemOf).findLast(Boolean);
  });
  // Where the choice is between macOS and Windows, a reader on Linux takes the first.
  const takesMac = systems.includes('other') && !systems.includes('linux');
  for (const [index, command] of commands.entries()) {
    const system = systems[index];
    const isShellScript = command.snippet.isSpan && command.text.endsWith('.sh');
    if (!command.isMarked && !isShellScript && (system === 'other' || (system === 'mac' && !takesMac)))
      omit(command, 'for another system');
  }
}

/** Where the same is offered through several managers, keeps the detected one, or else the first. */
export function keepOneManager(commands: Command[], detectedIn: (folder: string) => string[]): void {
  const tasks = new Map(kept(commands).map((command) => [command, taskOf(command)]));
  const offers = new Map<string, { folder: string; managers: Set<string> }>();
  // `cd api && npm install` and `cd web && yarn` are no alternatives.
  const groups = new Map<Command, string>();
  let folder = '';
  for (const [command, { manager, family, key }] of tasks) {
    if (command.words[0] === 'cd') folder = command.words[1] ?? '';
    if (manager === undefined) continue;
    const group = [folder, family, family === 'jvm' ? '' : key].join('\0');
    groups.set(command, group);
    offers.set(group, { folder, managers: (offers.get(group)?.managers ?? new Set<string>()).add(manager) });
  }
  const passedOver = new Map<Snippet | Heading | undefined, string>();
  for (const [command, group] of groups) {
    const { folder: at = '', managers = new Set<string>() } = offers.get(group) ?? {};
    if (managers.size < 2) continue;
    const [chosen] = [...detectedIn(at).filter((manager) => managers.has(manager)), ...managers];
    const { manager = '', key } = tasks.get(command) ?? {};
    if (manager === chosen || command.isMarked) continue;
    const { snippet } = command;
    omit(command, `the same is done with ${chosen}`);
    const isOwnSection = snippet.heading?.title.toLowerCase().split(/\W/).includes(manager);
    if (key === 'install' && chosen) passedOver.set(isOwnSection ? snippet.heading : snippet, chosen);
  }
  // A command that relies on an install that was passed over is left out with it.
  for (const [command, { manager }] of tasks) {
    const chosen = passedOver.get(command.snippet) ?? passedOver.get(command.snippet.heading);
    const implied = firstAnswer((rules) => rules.impliedManager?.(command.text));
    const isKin = ecosystemOfProgram({ words: [chosen ?? ''] }) === ecosystemOfProgram({ words: [implied ?? ''] });
    if (chosen && implied && isKin && implied !== chosen && manager !== chosen && !command.isMarked)
      omit(command, `the same is done with ${chosen}`);
  }
}

/** Where sections or sentences each name a build system, keeps the first that builds. */
export function keepOneBuildSystem(commands: Command[]): void {
  const named = kept(commands).map((command) => {
    const { heading, lead } = command.snippet;
    const titles = trailOf(heading).flatMap(({ title, isPageTitle }) => (isPageTitle ? [] : title));
    const inLead = new RegExp(`\\b(?:with|using|use|via|for|prefer) ${BUILD_SYSTEM}`, 'i').exec(
      `${lead} ${command.label}`,
    );
    const inTitle = titles.map((title) => new RegExp(`\\b${BUILD_SYSTEM}`, 'i').exec(title)).findLast(Boolean);
    return { command, system: (inTitle ?? inLead)?.[1]?.toLowerCase() };
  });
  const chosen = named.find(({ command, system }) => system && isCore(command))?.system;
  for (const { command, system } of named) {
    if (chosen && system && system !== chosen && !command.isMarked && !cloneIn(command))
      omit(command, `the same is done with ${chosen}`);
  }
}

/** Where a section has its commands in code blocks, one in a sentence is a remark, unless it is plain or ordered. */
export function dropRemarks(commands: Command[]): void {
  const withBlocks = new Set(kept(commands).flatMap(({ snippet }) => (snippet.isSpan ? [] : [snippet.heading])));
  for (const command of kept(commands)) {
    const { isSpan, heading, lead } = command.snippet;
    const isNeeded = isCore(command) || cloneIn(command) || /^(?:cd|cp) /.test(command.text) || ORDERS.test(lead);
    if (isSpan && withBlocks.has(heading) && !isNeeded && !command.isMarked) omit(command, 'a remark on a code block');
  }
}

/** Leaves out what is offered in place of something that runs, or only in passing. */
export function keepFirstChoice(commands: Command[]): void {
  const options = new Map<Heading | undefined, Heading>();
  // "If you want to run it locally" opens the setup itself.
  const withClone = new Set(commands.filter(cloneIn).map(({ snippet }) => snippet));
  const taken = new Set<string>();
  /** Whether one of the current run of alternatives is taken. */
  let isTaken = false;
  let skipsSnippet = false;
  for (const [index, command] of commands.entries()) {
    const { snippet, label } = command;
    const previous = commands[index - 1];
    const opens = previous?.snippet !== snippet;
    if (previous?.snippet.heading !== snippet.heading) isTaken = false;
    if (opens) skipsSnippet = isTaken && OR.test(snippet.lead);
    const isAlternative = OR.test(label) || (opens && OR.test(snippet.lead));
    if (command.isMarked) continue;

    const goesOn = !opens && previous?.label === label && previous.line !== command.line && !previous.omitted;
    const option = trailOf(snippet.heading).findLast(({ title }) => OPTION.test(title));
    const isOtherOption = option !== undefined && (options.get(option.parent) ?? option) !== option;
    if (skipsSnippet || (isTaken && OR.test(label) && !goesOn) || isOtherOption)
      omit(command, 'an alternative to what runs');
    const isAside =
      [withClone.has(snippet) ? '' : snippet.lead, label].some((text) => ASIDE.test(text)) ||
      /^\W*(?:if you (?:want|like|wish|need)|optional)/i.test(snippet.rest ?? '') ||
      /\boptional\b/i.test(snippet.heading?.title ?? '');
    const isForOtherTool = IF_USING.test(snippet.lead) && !startsWithProgram(command.text);
    const isForDocs = /\b(?:documentation|docs)\b/i.test(`${snippet.lead} ${label}`) && /\bdocs?\b/.test(command.text);
    if (isForOtherTool || isForDocs) omit(command, ASIDE_REASON);
    const onlyMoves = command.words[0] === 'cd' || cloneIn(command) !== undefined;
    const isChained = previous?.line === command.line && !opens && !previous.omitted && isCore(previous);
    const isNew = isCore(command) && !taken.has(taskOf(command).key);
    if (isAside && !isNew && !isChained && !onlyMoves) omit(command, ASIDE_REASON);
    if (!command.omitted) taken.add(taskOf(command).key);
    if (option && !command.omitted && !onlyMoves) options.set(option.parent, option);
    isTaken = !command.omitted || (isTaken && isAlternative);
  }
  // Nobody enters the folder of an example that they skip.
  const isMove = (command: Command): boolean => command.words[0] === 'cd';
  const followed = new Set(commands.flatMap((one) => (isMove(one) || one.omitted ? [] : one.snippet)));
  const skipped = new Set(
    commands.flatMap(({ omitted, snippet }) => (omitted?.reason === ASIDE_REASON ? snippet : [])),
  );
  for (const command of commands.filter(isMove)) {
    if (skipped.has(command.snippet) && !followed.has(command.snippet) && !withClone.has(command.snippet))
      omit(command, ASIDE_REASON);
  }
}
