import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isProgram } from '../../process/programs.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { loginOf } from '../../services/address.ts';
import { TYPES } from '../../services/types.ts';
import { quote } from '../../text/shell-quote.ts';
import type { ScenarioRun } from '../context.ts';
import { programFolders, type SuppliedService } from './supply.ts';

const FOLDER = 'service-clients';

/**
 * Makes the folders for PATH that hold the services' client programs. Each starts with its service's address. The steps
 * themselves do not, or an app that lacks its configuration could pass.
 */
export function provideClients(
  { folders, toolStore }: ScenarioRun,
  all: SuppliedService[],
  sandbox: Sandbox,
): string[] {
  if (all.length === 0) return [];
  const own = join(folders.readOnly, FOLDER);
  rmSync(own, { recursive: true, force: true });
  mkdirSync(own);
  // Of two services with the same client, the first is written last.
  for (const supplied of all.toReversed()) {
    const { service } = supplied;
    const { clients, clientEnv } = TYPES[service.type];
    const onRunner = programFolders(supplied, { toolStoreDir: toolStore.path });
    const path = programFolders(supplied, sandbox).join(':');
    const defaults = Object.entries(clientEnv?.(service, loginOf(service)) ?? {}).map(
      ([name, value]) => `[ -n "\${${name}+set}" ] || export ${name}=${quote(value)}`,
    );
    for (const name of clients.filter((one) => onRunner.some((folder) => isProgram(join(folder, one))))) {
      const lines = ['#!/bin/sh', ...defaults, `PATH=${quote(path)}:$PATH`, `exec ${name} "$@"`];
      writeFileSync(join(own, name), `${lines.join('\n')}\n`, { mode: 0o755 });
    }
  }
  return [join(sandbox.readOnlyDir, FOLDER)];
}
