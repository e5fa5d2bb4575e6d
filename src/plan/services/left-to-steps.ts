import { TYPES } from '../../services/types.ts';
import type { PlannedStep } from '../types.ts';
import type { Address } from './addresses.ts';
import type { Server } from './servers.ts';

const MAKES_DATABASE = /\bcreatedb\b|\bcreate\s+database\b|\b(?:db|database):create\b/i;
const MAKES_USER = /(?:^|[\s;&|])createuser\s|\bcreate\s+(?:user|role)\s/i;

/** The addresses without what the steps make themselves, as those would fail on a database or user that is there. */
export function withoutWhatStepsMake(servers: Server[], steps: PlannedStep[]): Server[] {
  const commands = steps.map(({ command }) => command).join('\n');
  const [makesDatabase, makesUser] = [MAKES_DATABASE.test(commands), MAKES_USER.test(commands)];
  const without = (address: Address): Address => {
    const { runSql, login } = TYPES[address.type];
    if (runSql === undefined) return address;
    return {
      ...address,
      ...(makesDatabase && { database: login.database }),
      ...(makesUser && address.user !== login.user && { user: undefined, password: undefined }),
    };
  };
  return servers.map(([first, ...others]) => [without(first), ...others.map(without)]);
}
