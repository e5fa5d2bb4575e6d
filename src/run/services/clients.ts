import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
export function provideClients({ folders }: ScenarioRun, all: SuppliedService[], sandbox: Sandbox): string[] {
  if (all.length === 0) return [];
  const own = join(folders.readOnly, FOLDER);
  rmSync(own, { recursive: true, force: true });
  mkdirSync(own);
  // Of two services with the same client, the first is written last.
  for (const supplied of all.toReversed()) {
    const { service } = supplied;
    const { clients, clientEnv } = TYPES[service.type];
    const folder = programFolders(supplied, sandbox).at(-1);
    if (folder === undefined) continue;
    const defaults = Object.entries(clientEnv?.(service, loginOf(service)) ?? {}).map(
      ([name, value]) => `[ -n "\${${name}+set}" ] || export ${name}=${quote(value)}`,
    );
    for (const name of clients) {
      const lines = ['#!/bin/sh', ...defaults, `PATH=${quote(folder)}:$PATH`, `exec ${quote(join(folder, name))} "$@"`];
      writeFileSync(join(own, name), `${lines.join('\n')}\n`, { mode: 0o755 });
    }
  }
  return [join(sandbox.readOnlyDir, FOLDER)];
}
