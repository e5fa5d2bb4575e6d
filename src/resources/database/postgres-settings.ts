// A role may change its own settings, and those are kept outside the database, where a template copy misses them.
import type { Client } from 'pg';
import type { Address } from './postgres-address.ts';
import { openClient } from './postgres-client.ts';

export interface RoleSetting {
  /** `key=value`. */
  entry: string;
  /** Null where it holds in every database. */
  database: string | null;
}

/** `name` is that of both the role and the copy. */
export async function readRoleSettings(client: Client, name: string): Promise<RoleSetting[]> {
  const { rows } = await client.query<RoleSetting>(
    `SELECT unnest(setconfig) AS entry, datname AS database
     FROM pg_db_role_setting LEFT JOIN pg_database ON pg_database.oid = setdatabase
     WHERE setrole = $1::regrole AND (setdatabase = 0 OR datname = $2)`,
    [name, name],
  );
  return rows;
}

/** Logs in as the role itself, since a step chose these values. */
export async function applyRoleSettings(role: Address, settings: RoleSetting[]): Promise<void> {
  if (settings.length === 0) return;
  const client = await openClient(role);
  try {
    await client.query('BEGIN');
    for (const { entry, database } of settings) {
      const [key = '', value] = entry.split(/=(.*)/s);
      const where = database === null ? '' : `IN DATABASE ${role.database}`;
      const setting = client.escapeIdentifier(key);
      // By way of the session, as SET would take a list such as a search path for one name.
      await client.query('SELECT pg_catalog.set_config($1, $2, true)', [key, value]);
      await client.query(`ALTER ROLE ${role.user} ${where} SET ${setting} FROM CURRENT; RESET ${setting}`);
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
