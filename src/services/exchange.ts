import type { Socket } from 'node:net';

/** Sends a request, and returns the answer once `isWhole` says so, or what there is of it when the server hangs up. */
export async function exchange(
  socket: Socket,
  request: Buffer | string,
  isWhole: (answer: Buffer) => boolean = () => true,
): Promise<Buffer> {
  socket.write(request);
  let answer = Buffer.alloc(0);
  for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
    answer = Buffer.concat([answer, chunk as Buffer]);
    if (isWhole(answer)) break;
  }
  return answer;
}

/** A probe for a server whose answer to `request` starts in a known way. */
export function answersWith(request: string, start: RegExp): (socket: Socket) => Promise<boolean> {
  return async (socket) => start.test((await exchange(socket, request)).toString('latin1'));
}
