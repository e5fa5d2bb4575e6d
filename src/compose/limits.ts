// docs/limits.md states each of these.

export const MAX_BYTES = 200_000;
/** A file counts each time that it is included. */
export const MAX_FILES = 50;
export const MAX_CONTAINERS = 500;
/** Of one container. All of them together leave a port free. */
export const MAX_PORTS = 100;
export const MAX_EXTENDS = 20;
/** What variables add to one file. */
export const MAX_INTERPOLATED = 1_000_000;
export const MAX_INIT_SCRIPTS = 500;
