import { constants } from 'node:os';
import type { Ending } from '../../sandbox/sandbox.ts';
import type { StepResult } from '../steps/types.ts';

/** The signals that a program brings on itself. Any other comes from outside, as the kernel's out-of-memory killer does. */
const PROGRAM_FAULTS = ['SIGABRT', 'SIGSEGV', 'SIGBUS', 'SIGILL', 'SIGFPE', 'SIGTRAP', 'SIGSYS'];

export function resultOfEnding(ending: Ending): StepResult {
  if (ending.kind === 'fault')
    return { status: 'crashed', crash: 'sandbox', why: { code: 'sandbox-not-started', message: ending.message } };
  if (ending.kind === 'exit') {
    const exitCode = ending.code;
    return exitCode === 0
      ? { status: 'passed', exitCode }
      : { status: 'failed', exitCode, why: { code: 'exit-code', exitCode } };
  }
  const { signal } = ending;
  if (!PROGRAM_FAULTS.includes(signal)) return { status: 'crashed', crash: 'signal', why: { code: 'killed', signal } };
  // As a shell reports it, so that it is the same whether or not one stands between.
  const exitCode = 128 + constants.signals[signal as NodeJS.Signals];
  return { status: 'failed', exitCode, why: { code: 'aborted', signal } };
}
