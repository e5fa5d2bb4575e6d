import type { ServerContext } from '@modelcontextprotocol/server';
import type { Emit, RunEvent } from '../../run/events.ts';

// Clients give up on a call that stays silent, and an install can be for minutes.
const HEARTBEAT_MS = 10_000;

/** Tells a client that asked for it how far `work` is. */
export async function withProgress<Result>(
  { mcpReq }: ServerContext,
  work: (emit: Emit) => Promise<Result>,
): Promise<Result> {
  const progressToken = mcpReq._meta?.progressToken;
  let [progress, message] = [0, 'starting'];
  const tell = (): void => {
    if (progressToken === undefined || mcpReq.signal.aborted) return;
    const params = { progressToken, progress: ++progress, message };
    // A client that has gone aborts the call.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
  const heartbeat = setInterval(tell, HEARTBEAT_MS);
  try {
    return await work((event) => {
      const stage = stageOf(event);
      if (stage === undefined) return;
      message = stage;
      tell();
    });
  } finally {
    clearInterval(heartbeat);
  }
}

/** Holds no text of the repository, which can shape even a step's id. */
function stageOf(event: RunEvent): string | undefined {
  if (event.type === 'scenario-start') return `${event.scenario.name}: cloning`;
  if (event.type === 'scenario-planned') return `${event.scenario.name}: planned`;
  if (event.type !== 'step-start' && event.type !== 'step-end') return undefined;
  return `${event.scenario.name}: ${event.step.action} ${event.type === 'step-start' ? 'started' : event.step.status}`;
}
