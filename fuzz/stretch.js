const SHORT_BYTES = 6000;
const FACTOR = 4;
// Below these, noise outweighs growth.
const SUSPECT_MS = 10;
const SLOW_MS = 200;

/**
 * Coverage cannot see into a regular expression, and a short input hides quadratic time. So this runs one input at two
 * sizes, and throws where the time grows much faster than the size.
 */
export async function checkGrowth(sized, execute) {
  const cpuMs = async (input) => {
    const before = process.cpuUsage();
    await execute(input);
    return process.cpuUsage(before).user / 1000;
  };
  const leastMs = async (input) => Math.min(await cpuMs(input), await cpuMs(input));

  const [short, long] = [sized(SHORT_BYTES), sized(SHORT_BYTES * FACTOR)];
  if ((await cpuMs(short)) < SUSPECT_MS || (await cpuMs(long)) < SLOW_MS) return;
  const [shortMs, longMs] = [await leastMs(short), await leastMs(long)];
  if (longMs < SLOW_MS || longMs < 2.5 * FACTOR * shortMs) return;
  throw new Error(`${short.length} bytes take ${shortMs} ms, and ${long.length} take ${longMs} ms.`);
}
