import { readOptions } from '../../shell/options.ts';
import { plainWords } from '../../shell/plain-words.ts';
import type { CommandReader, CommandRules } from '../command-rules.ts';
import type { ScriptPolicyRules } from '../script-policy-rules.ts';

const INSTALL = /^(get|mod (download|tidy|vendor)|work (sync|vendor))( |$)|^install .*@/;
const ONLY_DOWNLOADS = /^go (mod (download|verify)|list)( -x| -deps| -test| all| \.[\w./-]*)*$/;

const effectsOf: CommandReader['effectsOf'] = (program, { words }) => {
  if (program !== 'go') return undefined;
  return INSTALL.test(readOptions(words.slice(1), '-C').operands.join(' ')) ? [{ kind: 'install' }] : [];
};

export const commands: CommandRules = {
  open: () => ({ effectsOf }),
  interpreters: ['go'],
  isInspected: (spec) => spec.startsWith('.'),
};

/** Go has no install scripts, so a plain download keeps any policy. */
export const scriptPolicy: ScriptPolicyRules = {
  installs: ['go mod download'],
  apply: ({ command }) =>
    ONLY_DOWNLOADS.test(plainWords(command.replace(/^GOWORK=off /, ''))?.join(' ') ?? '')
      ? { command, env: {}, mayRunCode: false }
      : undefined,
};
