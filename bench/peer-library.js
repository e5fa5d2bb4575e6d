// Prints the milliseconds that one `true` takes through the peer's library, once it has started.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { SandboxManager } from '@anthropic-ai/sandbox-runtime';
import { peerSettings } from './peer.js';

const count = Number(process.argv[2]);
const once = async () => promisify(execFile)('bash', ['-c', await SandboxManager.wrapWithSandbox('true')]);

await SandboxManager.initialize(peerSettings(process.cwd()));
await once();
const started = performance.now();
for (let turn = 0; turn < count; turn++) await once();
console.log((performance.now() - started) / count);
await SandboxManager.reset();
