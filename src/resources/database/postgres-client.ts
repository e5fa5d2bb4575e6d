import type { Client } from 'pg';
import type { Address } from './postgres-address.ts';

/** Everything is spelled out, or the driver would fill it in from the runner's PG* variables and ~/.pgpass. */
export async function openClient({ host, port, user, password, database }: Address): Promise<Client> {
  const { default: pg } = await import('pg');
  const client = new pg.Client({
    host,
    port,
    user,
    database,
    password() {
      if (password === undefined) throw new Error(`the server wants a password for ${user}`);
      return password;
    },
    ssl: false,
    options: '-c client_encoding=UTF8',
    application_name: 'firstrun',
    connectionTimeoutMillis: 30_000,
    types: { getTypeParser: () => (text: string) => text },
  });
  // A lost connection also fails the query, which is where it is reported.
  client.on('error', () => undefined);
  try {
    await client.connect();
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
  return client;
}

/** Works with the original's credentials, by default in a database that is not the original. */
export async function administer<T>(
  address: Address,
  work: (client: Client) => Promise<T>,
  database: string = address.database === 'postgres' ? 'template1' : 'postgres',
): Promise<T> {
  const client = await openClient({ ...address, database });
  try {
    await client.query('SET search_path = pg_catalog');
    return await work(client);
  } finally {
    await client.end();
  }
}
