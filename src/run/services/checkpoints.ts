import { setTimeout as sleep } from 'node:timers/promises';
import { word } from '../../report/reasons.ts';
import type { ResourceContext, Undone } from '../../resources/handler.ts';
import { snapshots, type Snapshots } from '../../resources/snapshot/snapshots.ts';
import type { Server } from './server.ts';

/** MongoDB and RabbitMQ acknowledge a write a moment before they put it in a file. */
const FLUSH_MS = 300;

/**
 * Checkpoints of a server's folder. It is held still for the copy, so that connections last, and after a rollback it
 * recovers as from a power cut.
 */
export function serverCheckpoints(
  server: Server,
  context: Pick<ResourceContext, 'name' | 'folder' | 'store' | 'signal'>,
): Omit<Snapshots, 'dispose'> {
  const files = snapshots(context);
  return {
    async createCheckpoint(request) {
      await sleep(FLUSH_MS);
      server.signal('SIGSTOP');
      return files.createCheckpoint(request).finally(() => server.signal('SIGCONT'));
    },
    async rollbackTo(name, beforeUndo) {
      const undone: Undone[] = [{ path: '.', change: 'modified' }];
      beforeUndo(undone);
      const stop = (): void => void server.stop();
      context.signal.addEventListener('abort', stop);
      const cause = await server
        .restart(() => files.rollbackTo(name, () => undefined))
        .finally(() => context.signal.removeEventListener('abort', stop));
      if (cause) throw new Error(`the service ${context.name} did not start again: ${word(cause).reason}`);
      return { name, undone };
    },
  };
}
