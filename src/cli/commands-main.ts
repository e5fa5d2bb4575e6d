import { errnoOf, messageOf } from '../errors/errors.ts';
import { runProgram } from './program.ts';

let unwritten: string | undefined;
for (const [name, stream] of Object.entries({ stdout: process.stdout, stderr: process.stderr })) {
  // No such error may end a run before it has cleaned up. A reader that has gone, as `| head` does, is none at all.
  stream.on('error', (error) => {
    if (errnoOf(error) !== 'EPIPE') unwritten ??= `Could not write to ${name}: ${messageOf(error)}`;
  });
}
process.on('exit', () => {
  if (unwritten === undefined) return;
  process.stderr.write(
    `error: ${unwritten}\nFree some space, or send it elsewhere. \`firstrun report\` prints a run again.\n`,
  );
  process.exitCode = 2;
});

void runProgram(process.argv.slice(2)).then((code) => (process.exitCode = code));
