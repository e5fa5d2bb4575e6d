import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import type { Ecosystem } from '../../ecosystems/ecosystem.ts';
import type { Command } from './command.ts';
import { anyWord } from './rules.ts';

const NAMES = `
  just task mage meson bazel swift conda mamba pre-commit
  hugo flutter dart gcc g\\+\\+ cc clang clang\\+\\+
  git gh cd cp mv rm mkdir touch ln chmod cat echo export source eval sh bash curl wget tar unzip sed openssl
  sudo apt apt-get dnf yum pacman apk brew port choco winget scoop snap nix nix-shell nix-env asdf mise
  docker docker-compose podman sail ddev lando kubectl helm psql createdb mysql redis-server code vim nano open
  heroku vercel netlify stripe supabase firebase wrangler ngrok`;
const PROGRAM = new RegExp(`^(?:${anyWord('programs', NAMES)}|(?:\\.|bin|scripts?)/[\\w./-]*\\w)$`);

const OWNERS = ECOSYSTEMS.flatMap((ecosystem) => {
  const programs = ecosystem.readme?.words?.programs?.trim().replaceAll(/\s+/g, '|');
  return programs ? { ecosystem, pattern: new RegExp(`^(?:\\./)?(?:${programs})$`) } : [];
});

/** The ecosystem whose tool a command calls. */
export function ecosystemOfProgram({ words: [program = ''] }: Pick<Command, 'words'>): Ecosystem | undefined {
  return OWNERS.find(({ pattern }) => pattern.test(program))?.ecosystem;
}

/** Whether a line starts as commands do, for where nothing else says that it is one. */
export function startsWithProgram(line: string): boolean {
  const [first = '', second] = line
    .replace(/^\(|^(?:[A-Z_][A-Z\d_]*=\S* +){1,9}/, '')
    .trim()
    .split(/\s+/, 2);
  return first === '.' ? second !== undefined : PROGRAM.test(first);
}

/** Whether a line is a sentence, an address or a program's output. */
export function isText(line: string): boolean {
  return /^(?:[A-Z][A-Za-z']+[:,.!]?(?:\s|$)|\w+:(?:\s|\/\/|$)|[^\w./~$"'([{:]|\d|\/\/|\.\.\.|\[\w)/.test(line);
}
