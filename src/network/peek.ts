import type { Socket } from 'node:net';

/** Reads until `parse` has an answer, then puts the bytes back. Undefined where the client leaves before that. */
export function peek<Answer>(
  client: Socket,
  parse: (bytes: Buffer) => Answer | undefined,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    let bytes = Buffer.alloc(0);
    const leave = (): void => settle(undefined);
    const take = (chunk: Buffer): void => {
      bytes = Buffer.concat([bytes, chunk]);
      const answer = parse(bytes);
      if (answer !== undefined) settle(answer);
    };
    const settle = (answer: Answer | undefined): void => {
      client.pause().off('data', take).off('end', leave).off('close', leave);
      if (answer !== undefined) client.unshift(bytes);
      resolve(answer);
    };
    if (client.destroyed || client.readableEnded) resolve(undefined);
    else client.on('data', take).on('end', leave).on('close', leave).resume();
  });
}
