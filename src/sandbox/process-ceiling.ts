import { release } from 'node:os';

/**
 * Whether RLIMIT_NPROC can hold one step. Root is exempt from it, and before Linux 5.14 it counts the user's processes
 * on the whole machine, not those in the step's user namespace.
 */
export function kernelHoldsProcesses(
  uid: number | undefined = process.getuid?.(),
  kernel: string = release(),
): boolean {
  const [major = 0, minor = 0] = kernel.split('.').map((part) => Number.parseInt(part, 10));
  return uid !== 0 && (major > 5 || (major === 5 && minor >= 14));
}

/** Where the kernel refuses a fork. It lies above the limit, so that the watchdog sees the excess and can name it. */
export function processCeiling(maxProcesses: number | undefined): number | undefined {
  return maxProcesses !== undefined && kernelHoldsProcesses() ? 2 * maxProcesses : undefined;
}
