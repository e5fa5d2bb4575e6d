import type { MemoryStop } from '../evidence/record.ts';
import { cutAtSpace } from '../text/cut.ts';
import { formatSize } from '../text/units.ts';
import { originText } from './wording.ts';

const LONGEST_COMMAND = 100;

/** Such as "4.1GB, with 3.9GB in `node build.js`". */
export function heldText({ heldBytes, largest: { kind, bytes, origin } }: MemoryStop): string {
  // Its first line, without the program's folder.
  const command = cutAtSpace((origin?.command ?? '').replace(/^\/\S*\//, '').replace(/\n[^]*/, ' …'), LONGEST_COMMAND);
  const process = `${command ? `\`${command}\`` : 'one process'}${origin?.package ? ` of ${originText(origin)}` : ''}`;
  return `${formatSize(heldBytes)}, with ${formatSize(bytes)} in ${kind === 'files' ? 'files of /dev/shm or another tmpfs' : process}`;
}
