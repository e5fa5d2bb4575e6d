export type { Blocked, Machine, Plan, PlannedStep, Project } from './types.ts';
