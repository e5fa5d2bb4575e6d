import { constants } from 'node:os';
import type { Exit } from './exec.ts';
import type { Ending } from './sandbox.ts';

/**
 * Runs the command in $1 as a child, and keeps its own stderr as a status channel. bubblewrap reports a signal as an
 * exit code, so only the notice that bash prints there tells a killed command from `exit 137`.
 *
 * --die-with-parent holds only once bubblewrap's init has asked for it, which it does just before it goes to sleep. So
 * the command starts only if the runner answers after that: a write alone succeeds even while the runner is dying.
 * After SIGTERM it waits, since its own end would kill the processes that are still shutting down.
 *
 * $2 is the most processes that the kernel is to allow. Setting it fails only where the runner's own limit is lower.
 * With $3, what follows the runner's answer is the command's input.
 */
export const SUPERVISOR = `
for ((firstrun_turn = 0; firstrun_turn < 20000; firstrun_turn++)); do
  read -r firstrun_line </proc/1/stat && [[ $firstrun_line != *') S '* ]] || break
done
echo firstrun:started >&2 && read -r -u 2 firstrun_line || exit
trap 'stopping=1' TERM
stopping=
(
  [ -z "$2" ] || ulimit -u "$2" 2>/dev/null
  [ -z "$3" ] || exec <&2
  exec "$BASH" --noprofile --norc -eo pipefail -c "$1" bash 2>&1
) </dev/null
status=$?
echo firstrun:ended >&2
if [ -n "$stopping" ]; then
  for ((turn = 0; turn < 100; turn++)); do kill -0 -1 2>/dev/null || break; sleep 0.05; done
fi
exit $status`;

export function readEnding({ code, signal }: Exit, status: string): Ending {
  if (signal !== null || code === null) return { kind: 'signal', signal: signal ?? 'a signal' };
  const [before = '', after] = status.split('firstrun:started\n');
  if (after === undefined) {
    return { kind: 'fault', message: before.trim() || `it ended with code ${code}` };
  }
  const name = Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0];
  return name !== undefined && !after.startsWith('firstrun:ended')
    ? { kind: 'signal', signal: name }
    : { kind: 'exit', code };
}
