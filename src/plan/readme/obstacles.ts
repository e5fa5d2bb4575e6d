import { posix } from 'node:path';
import { ecosystemOf } from '../../ecosystems/all.ts';
import type { Project } from '../../ecosystems/project.ts';
import type { Tree } from '../../files/tree.ts';
import { call } from '../../shell/effect.ts';
import { recipesOf } from '../../ecosystems/recipes.ts';
import { readShell } from '../../shell/parse.ts';
import { classifyCommand } from '../classify.ts';
import { type Command, type Omission, wording } from './command.ts';
import { MAX_COMMAND_BYTES } from './limits.ts';
import { findPlaceholder } from './placeholders.ts';
import { anyOf, type Matcher } from './rules.ts';
import { isCore, taskOf } from './tasks.ts';
import type { Typed } from './terminal.ts';

/** The shell parser slows down with nesting. */
const MAX_SCRIPT_BRACKETS = 500;
const needed = (reason: string): Omission => ({ reason, matters: true });

const CONTAINERS =
  /^(?:sudo )?(?:\w+=\S* )*(?:docker|podman|kubectl|helm|minikube|vagrant|supabase|ddev|lando|(?:\S*\/)?sail |\$[({]?(?:\w*(?:COMPOSE|DOCKER)|DC\b))/;
const NO_CONTAINERS = needed('the sandbox runs no containers');
const NO_ROOT = needed('the sandbox has no root');
const NO_SERVICES = needed("it starts a service of the machine's");
export const DATABASE = /\b(?:db|database|postgres|mysql|mariadb|mongo|redis|supabase)/i;
const ENDLESS: Omission = { reason: 'it keeps running, and serves nothing' };
const OPENS_TOOL = anyOf('opensTool', /\b(?:cypress open|playwright test --ui|fswatch|inotifywait)\b/);
const WINDOWS_OR_MAC =
  /^(?:choco|winget|scoop|copy|xcopy|setx?|xcode-select|\$env:\S*) (?![-+][aeuxo])|^\S*\.(?:bat|ps1|exe|cmd)(?: |$)/i;
const RELEASES =
  /^(?:(?:make|just) )?(?:[\w-]+:)?(?:publish|deploy|release|changeset|eject|upload)\b|^wrangler deploy\b/;
const WATCHES =
  /^(?:(?:make|just) )?(?:[\w-]+[:-])?watch\b|\s--watch(?:All)?(?: |$)|^[\w:-]+:ui$|^cypress[ :]open|^(?:make |[\w-]+[ :-])?studio$/;
const SYSTEM_WIDE = /\$[({](?:DESTDIR|PREFIX|BINDIR|INSTALL)|^install -|\s\/usr\/(?!bin\/env)|\bsudo /im;

/** By the command's words. The first that matches decides. */
const BY_WORDS: [Matcher, Omission][] = [
  [anyOf('otherSystem', WINDOWS_OR_MAC), { reason: 'for another system' }],
  [
    /^(?:sudo )?(?:apt|apt-get|add-apt-repository|dnf|yum|pacman|apk|zypper|brew|port|snap|pkg|emerge|nix[\w-]*|conda|mamba) /,
    needed('system packages cannot be installed in the sandbox'),
  ],
  [CONTAINERS, NO_CONTAINERS],
  [/(?:^|[|&;] ?)(?:sudo|su|doas|systemctl|service) /, NO_ROOT],
  [/^(?:vim?|nvim|nano|emacs|code|subl|gedit|notepad|\$\{?EDITOR\}?) /, needed('it opens an editor')],
  [/^(?:open|xdg-open|start|firefox) /, { reason: 'it opens a window' }],
  [
    anyOf('installsToolchain', /^(?:asdf|mise (?:install|use|trust)|direnv|devbox)\b/),
    { reason: "the machine's own toolchain is used" },
  ],
  [anyOf('installsManager'), { reason: 'Firstrun provides the package manager' }],
  [
    anyOf('interactive', /^(?:bash|zsh|psql|mysql)$|^(?:\S+ ){1,4}login$|^mysql .*-p(?: |$)/),
    needed('it waits for somebody to type'),
  ],
  [
    /^(?:heroku|vercel|netlify|stripe|firebase|ngrok|gcloud|aws|azd?|fly(?:ctl)?|railway) /,
    needed('it needs an account'),
  ],
  [/^(?:rm|\w+ rimraf) (?:-\w+ )?(?:\.\/)?\.git\/?$/, { reason: 'the commit under test stays as it is' }],
  [/^(?:cp|mv|ln|install) .* \/(?:usr|opt|etc)\/\S*$|^ldconfig/, { reason: 'it installs into the system' }],
  [anyOf('linksPackage'), { reason: 'it is for using the clone from another project' }],
  [/^(?:mongod|redis-server|mysqld|postgres|pg_ctl)(?: |$)/, NO_SERVICES],
  [anyOf('addsDependency'), { reason: 'it adds a dependency' }],
  [anyOf('changesLockfile'), { reason: 'it changes the lockfile' }],
  [
    /^[\w.-]+ (?:--?[vV]|--version|version)$|^\S+ (?:\S+ ){0,3}(?:--help|-h|help|--list\S*|list)$/,
    { reason: 'it only prints information' },
  ],
  [anyOf('runsNothing'), { reason: 'it names nothing to run' }],
  [/^git config --global /, { reason: "it changes the reader's own settings" }],
  [/^git submodule\b/, { reason: 'submodules come with the clone, where `clone` lists them' }],
  [
    /^git (?!config (?!.*user\.)|lfs|describe|rev-parse|apply)|^gh /,
    { reason: 'the commit under test stays as it is' },
  ],
];

/** By what a manager or make is asked to do. */
const BY_TASK: [Matcher, Omission][] = [
  [anyOf('release', RELEASES), { reason: 'it releases or deploys' }],
  [anyOf('watch', WATCHES), ENDLESS],
];

/** Whether it brings up Compose's services or the like, in whatever section. */
export function startsContainers(command: Command): boolean {
  return CONTAINERS.test(wording(command)) && command.words.includes('up');
}

/** Whether it is left out for want of containers. */
export function needsContainers({ omitted }: Command): boolean {
  return omitted === NO_CONTAINERS;
}

/** Whether it would have started a database or the like. */
export function isServiceLeftOut({ omitted, text, label, snippet }: Command): boolean {
  // Containers may also be another way to run the whole app.
  const about = [text.slice(0, 300), label, snippet.lead, snippet.heading?.title].join(' ');
  const isBeside = /\b(?:services|dependencies|infra\w*)\b/i.test(about);
  return (
    omitted === NO_SERVICES ||
    (omitted?.matters === true &&
      DATABASE.test(text.slice(0, 300)) &&
      /\bstart\b|^(?:sudo .*)?(?:psql|mysql)\b/.test(text.slice(0, 300))) ||
    (omitted === NO_CONTAINERS && (DATABASE.test(about) || isBeside))
  );
}

/** Why a command cannot or should not run in a sandbox. */
export function findObstacle(command: Command, project: Project | undefined): Omission | undefined {
  const line = wording(command);
  const { key } = taskOf(command);
  const tool = anyOf('installsTool').exec(line)?.[1];
  if (tool !== undefined && tool === project?.manager) return { reason: 'the package manager is there already' };
  const known = BY_WORDS.find(([pattern]) => pattern.test(line)) ?? BY_TASK.find(([pattern]) => pattern.test(key));
  if (known) return known[1];
  const placeholder = findPlaceholder(command.text);
  return placeholder === undefined ? undefined : needed(`${placeholder} is a placeholder`);
}

/** The same for a script or a target of make, by what it would run in `directory`. */
export function findObstacleWithin(typed: Typed, project: Project | undefined, tree: Tree): Omission | undefined {
  const { command, directory } = typed;
  const { key, readScript } = taskOf(command);
  const recipes = recipesOf(call(command.words, directory), tree)?.recipes.map(({ text }) => text);
  const source =
    (key === 'install' ? undefined : readScript?.(tree, directory)) ??
    recipes?.join('\n') ??
    shellScript(typed, tree) ??
    '';
  const calls = source
    .replaceAll('\\\n', ' ')
    .split(/\n|&&/)
    .map((line) => line.trim())
    .filter((line) => !/^(?:echo |printf |$)/.test(line));
  // One such call fails the whole, unless it has a way out.
  if (calls.some((line) => CONTAINERS.test(line) && !line.includes('||'))) return NO_CONTAINERS;
  if (CONTAINERS.test(classifyCommand(command.text, directory, tree).launch?.at(-1) ?? '')) return NO_CONTAINERS;
  if (!anyOf('copiesIntoSystem').test(key) && calls.some((line) => /^sudo [^|]*$/.test(line))) return NO_ROOT;
  if (!isCore(command) && calls.some((line) => OPENS_TOOL.test(line))) return ENDLESS;
  if (!anyOf('copiesIntoSystem').test(key)) return undefined;
  // In many projects the target of this name fetches dependencies.
  const mayBuildExecutables = !project || ecosystemOf(project.manager)?.readme?.buildsExecutables;
  const isSystemWide = source ? SYSTEM_WIDE.test(source) : mayBuildExecutables;
  return isSystemWide ? { reason: 'it installs into the system' } : undefined;
}

/** The lines of the repository's own shell script that run whatever happens: those outside any block. */
function shellScript({ command, directory }: Typed, tree: Tree): string | undefined {
  const file = /^(?:(?:ba)?sh ([\w./-]+)|([\w.-]+\/[\w./-]+))(?: |$)/.exec(wording(command));
  const path = file && posix.join(directory, file[1] ?? file[2] ?? '');
  const source = path ? tree.readBytes(path, MAX_COMMAND_BYTES)?.toString() : undefined;
  if (source === undefined || !(path?.endsWith('.sh') || /^#!.*sh\b/.test(source))) return undefined;
  if (source.split(/[({]/).length > MAX_SCRIPT_BRACKETS) return undefined;
  return readShell(source, ({ commands }) => commands)
    ?.flatMap(({ command: { type }, pos, end }) => (type === 'Command' ? source.slice(pos, end) : []))
    .join('\n');
}
