/** GitHub stops showing a README at about this size. */
export const MAX_BYTES = 500_000;
export const MAX_NESTING = 20;
export const MAX_COMMANDS = 1000;
export const MAX_COMMAND_BYTES = 100_000;
export const MAX_STEPS = 100;
/** Commands that need containers, and are read for their services. */
export const MAX_STARTUPS = 20;

/** A file is past one of the limits. The message follows the file's name. */
export class Excess extends Error {}
