// The format is at https://www.sqlite.org/fileformat2.html#the_database_header
const CHANGE_COUNTER = 24;
const SCHEMA_COOKIE = 40;
const VALID_FOR = 92;
const HEADER = 100;

export function usesWal(bytes: Uint8Array): boolean {
  return bytes[18] === 2;
}

export function withWal(bytes: Uint8Array, wal: boolean): Uint8Array {
  return bytes.length === 0 ? bytes : bytes.fill(wal ? 2 : 1, 18, 20);
}

/**
 * The file to write for an export, or undefined if nothing changed. An export starts its counters anew, but a process
 * that has the file open drops its cache only when they move on.
 */
export function successorOf(before: Buffer, exported: Uint8Array): Buffer | undefined {
  const after = Buffer.from(exported.buffer, exported.byteOffset, exported.length);
  if (after.length === 0) return undefined;
  if (before.length === 0) return after;
  before.copy(after, CHANGE_COUNTER, CHANGE_COUNTER, CHANGE_COUNTER + 4);
  before.copy(after, SCHEMA_COOKIE, SCHEMA_COOKIE, SCHEMA_COOKIE + 4);
  before.copy(after, VALID_FOR, VALID_FOR, HEADER);
  if (after.equals(before)) return undefined;
  for (const at of [CHANGE_COUNTER, SCHEMA_COOKIE]) after.writeUInt32BE((before.readUInt32BE(at) + 1) >>> 0, at);
  after.writeUInt32BE(after.readUInt32BE(CHANGE_COUNTER), VALID_FOR);
  return after;
}
