import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { UserError } from '../errors/errors.ts';
import { PlainTextStream } from '../evidence/plain-text.ts';
import { findProgram } from '../process/programs.ts';
import type { ShellSession } from '../run/shell/shell.ts';
import { keysOrder, onPseudoTerminal, resizeOrder, type WindowSize } from '../sandbox/pseudo-terminal.ts';
import { quote } from '../text/shell-quote.ts';
import { ScreenFilter } from './screen-filter.ts';
import { write } from './terminal.ts';

/** Passes bytes between the user and a sandbox, which gets none of the user's descriptors. */
export interface Relay {
  open(): Promise<ShellSession>;
  /** Safe at any time. */
  close(): void;
}

const PROMPT = 'firstrun:\\w\\$ ';

/** For a command with no terminal. Its output is plain text, as a pipe may end in a terminal too. */
export function pipeRelay(command: string[], output: NodeJS.WriteStream): Relay {
  const text = new PlainTextStream();
  return {
    open: async () => ({
      // cat makes a real pipe of it, which /dev/stdin can reopen.
      script: `exec -- ${command.map(quote).join(' ')} < <(exec cat)`,
      input: process.stdin.isTTY ? undefined : process.stdin,
      onOutput: (chunk) => write(output, text.push(chunk)),
    }),
    close() {
      write(output, text.end());
      process.stdin.destroy();
    },
  };
}

/** Without a command, bash. */
export function terminalRelay(command: string[], output: NodeJS.WriteStream): Relay {
  const { stdin, env } = process;
  const perl = findProgram('perl', env);
  if (perl === undefined) {
    const help = 'Install perl, or pipe the output of `firstrun shell -- COMMAND`.';
    throw new UserError('machine', "A sandbox's terminal needs perl, which is not on PATH.", help);
  }
  const size = (): WindowSize => ({ rows: output.rows, columns: output.columns });
  const screen = new ScreenFilter();
  const input = new PassThrough();
  return {
    async open() {
      stdin.setRawMode(true);
      // Node's raw mode still adds a carriage return to each line feed, by which editors move down.
      await once(spawn('stty', ['-opost'], { stdio: ['inherit', 'ignore', 'ignore'] }), 'exit');
      stdin.on('data', (keys: Buffer) => input.write(keysOrder(keys))).on('error', () => input.end());
      output.on('resize', () => input.write(resizeOrder(size())));
      const words = command.length > 0 ? command.map(quote).join(' ') : '"$BASH" --noprofile --norc -i';
      const variables = `export TERM=${quote(env.TERM || 'dumb')} PS1=${quote(PROMPT)}`;
      return {
        script: `${variables}; ${onPseudoTerminal(perl, size(), words)}`,
        input,
        onOutput: (chunk) => void output.write(screen.push(chunk)),
      };
    },
    close() {
      if (!stdin.isRaw) return;
      output.write(screen.end());
      stdin.setRawMode(false).destroy();
    },
  };
}
