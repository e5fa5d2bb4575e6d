const HANDSHAKE = 22;
const CLIENT_HELLO = 1;
const SERVER_NAME = 0;

/** The server name in a TLS ClientHello: null where there is not exactly one, undefined while bytes are missing. */
export function readServerName(bytes: Buffer): string | null | undefined {
  const parts: Buffer[] = [];
  // A hello may be split over several records.
  for (let at = 0; at + 5 <= bytes.length; at += 5 + bytes.readUInt16BE(at + 3)) {
    if (bytes[at] !== HANDSHAKE) break;
    parts.push(bytes.subarray(at + 5, at + 5 + bytes.readUInt16BE(at + 3)));
  }
  const message = Buffer.concat(parts);
  if ((bytes.length > 0 && bytes[0] !== HANDSHAKE) || (message.length > 0 && message[0] !== CLIENT_HELLO)) return null;
  if (message.length < 4 || message.length < 4 + message.readUIntBE(1, 3)) return undefined;
  try {
    const names = serverNames(message.subarray(4, 4 + message.readUIntBE(1, 3)));
    return names.length === 1 ? (names[0] ?? null) : null;
  } catch {
    return null;
  }
}

function serverNames(hello: Buffer): string[] {
  // Version and random, then the session id, the cipher suites and the compression methods.
  let rest = hello.subarray(34);
  for (const width of [1, 2, 1]) [, rest] = splitField(rest, width);
  let [extensions] = splitField(rest, 2);
  const names: string[] = [];
  while (extensions.length > 0) {
    const [body, next] = splitField(extensions.subarray(2), 2);
    let list = extensions.readUInt16BE(0) === SERVER_NAME ? splitField(body, 2)[0] : Buffer.alloc(0);
    while (list.length > 0) {
      const [name, others] = splitField(list.subarray(1), 2);
      names.push(name.toString('latin1'));
      list = others;
    }
    extensions = next;
  }
  return names;
}

/** A field that starts with its length, and what follows it. */
function splitField(bytes: Buffer, width: number): [Buffer, Buffer] {
  const end = width + bytes.readUIntBE(0, width);
  if (end > bytes.length) throw new RangeError('field runs past its container');
  return [bytes.subarray(width, end), bytes.subarray(end)];
}
