import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch, timed } from './workplace.js';

const CLI = fileURLToPath(new URL('cli.js', import.meta.resolve('@anthropic-ai/sandbox-runtime')));

export function peerSettings(folder, network = {}) {
  return {
    network: { allowedDomains: [], deniedDomains: [], ...network },
    filesystem: { denyRead: [], allowWrite: [folder], denyWrite: [] },
  };
}

/** Returns a function that runs `command` through the peer's command line. */
export function peerCommand(command, network) {
  const cwd = scratch();
  const settings = join(scratch({ 'settings.json': peerSettings(cwd, network) }), 'settings.json');
  return (env) => timed(process.execPath, [CLI, '--settings', settings, '-c', command], { cwd, env });
}
