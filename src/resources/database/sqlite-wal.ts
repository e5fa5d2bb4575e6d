// The format is at https://www.sqlite.org/fileformat2.html#the_write_ahead_log
const HEADER = 32;
const FRAME_HEADER = 24;

/** The database with the log's committed transactions in it. SQLite itself would write beside the file to do this. */
export function applyWal(main: Buffer, wal: Buffer, maxBytes: number): Buffer {
  if (wal.length < HEADER || wal.readUInt32BE(0) >>> 1 !== 0x377f0682 >>> 1) return main;
  const bigEndian = wal.readUInt32BE(0) % 2 === 1;
  const word = (at: number): number => (bigEndian ? wal.readUInt32BE(at) : wal.readUInt32LE(at));
  let [first, second] = [0, 0];
  const add = (from: number, length: number): void => {
    for (let at = from; at < from + length; at += 8) {
      first = (first + word(at) + second) >>> 0;
      second = (second + word(at + 4) + first) >>> 0;
    }
  };
  const sumIsAt = (at: number): boolean => wal.readUInt32BE(at) === first && wal.readUInt32BE(at + 4) === second;

  const pageSize = wal.readUInt32BE(8);
  add(0, 24);
  if (!sumIsAt(24) || pageSize < 512 || pageSize % 512 !== 0) return main;
  const frameSize = FRAME_HEADER + pageSize;
  let [end, pages] = [HEADER, 0];
  for (let at = HEADER; at + frameSize <= wal.length; at += frameSize) {
    add(at, 8);
    add(at + FRAME_HEADER, pageSize);
    const salted = wal.compare(wal, 16, 24, at + 8, at + 16) === 0;
    if (!salted || !sumIsAt(at + 16) || wal.readUInt32BE(at) === 0) break;
    if (wal.readUInt32BE(at + 4) > 0) [end, pages] = [at + frameSize, wal.readUInt32BE(at + 4)];
  }
  if (pages === 0) return main;
  if (pages * pageSize > maxBytes) throw new Error(`with its write-ahead log it is larger than ${maxBytes} bytes`);

  const merged = Buffer.alloc(pages * pageSize);
  main.copy(merged);
  for (let at = HEADER; at < end; at += frameSize) {
    const page = wal.readUInt32BE(at);
    if (page <= pages) wal.copy(merged, (page - 1) * pageSize, at + FRAME_HEADER, at + frameSize);
  }
  return merged;
}
