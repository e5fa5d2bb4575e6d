#!/usr/bin/env node
import { runProgram } from './program.ts';

// A reader that has gone, as `| head` does, must not end a run before it has cleaned up.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

process.exitCode = await runProgram(process.argv.slice(2));
