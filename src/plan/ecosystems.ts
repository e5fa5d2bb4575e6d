import type { Ecosystem } from './ecosystem.ts';
import { node } from './node/detect.ts';

/** In the order in which they are tried. */
export const ECOSYSTEMS: Ecosystem[] = [node];
