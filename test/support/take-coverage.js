import { takeCoverage } from 'node:v8';
import { afterAll } from '@jest/globals';

// Jest kills a worker that is slow to exit, and V8 would write its counts only then.
afterAll(() => takeCoverage());
