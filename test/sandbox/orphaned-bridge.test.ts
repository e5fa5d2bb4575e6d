import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { dist } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

describeWith(['bwrap'], 'a bridge whose runner is gone', () => {
  test('ends, though the runner has not confirmed a socket that it was sent', async () => {
    const isolate = ['--unshare-user', '--unshare-net', '--uid', '0', '--cap-add', 'ALL', '--dev-bind', '/', '/'];
    // A plain pipe in place of the channel, so that nothing is confirmed. The limit only clears up after a failure.
    const bridge = spawn('bwrap', [...isolate, 'timeout', '60', process.execPath, join(dist, 'bridge.cjs'), '80'], {
      env: { PATH: process.env.PATH, NODE_CHANNEL_FD: '3' },
      stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
    });
    await once(bridge.stdio[3], 'data');
    bridge.stdio[3].end();
    expect(await once(bridge, 'exit')).toEqual([0, null]);
  });
});
