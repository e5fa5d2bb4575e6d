import type { Notice } from '../../evidence/record.ts';
import { ancestry } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Address, findAddresses, isSameKind } from './addresses.ts';
import { unlessUnreadable } from './notices.ts';
import { combine, findEnvFiles, readEnvFile } from './variables.ts';

/** The addresses that name one host and port. The first one counts most. */
export type Server = [Address, ...Address[]];

const MOST_SERVERS = 100;

/** The servers that the scenario's `env`, and the env files of `folders`, have addresses for. */
export function findServers(scenario: Scenario, tree: Tree, folders: string[], notices: Notice[]): Server[] {
  const stepsWithEnv = scenario.steps?.filter(({ env }) => env) ?? [];
  const hasEnvFiles = (folder: string): boolean => findEnvFiles(tree, folder).length > 0;
  // A workspace's members often share the file at its root.
  const above = folders.some(hasEnvFiles) ? [] : (ancestry(scenario.directory).find(hasEnvFiles) ?? []);
  const addresses = folders.concat(above).flatMap((folder) => {
    const [main = new Map(), ...others] = findEnvFiles(tree, folder).flatMap((file) =>
      unlessUnreadable(notices, () => [readEnvFile(tree, file)]),
    );
    // A file such as .env.test is laid over the first.
    return [
      combine([main], scenario),
      ...others.map((other) => combine([main, other], scenario)),
      ...(folder === scenario.directory ? stepsWithEnv.map((step) => combine([main], scenario, step)) : []),
    ].flatMap(findAddresses);
  });
  const servers: Server[] = [];
  for (const address of addresses) {
    const { type, host, port } = address;
    const known = servers.find(([one]) => one.host === host && one.port === port && isSameKind(one.type, type));
    if (known) known.push(address);
    else if (servers.length < MOST_SERVERS) servers.push([address]);
  }
  return servers;
}
