import type { Project } from '../plan/types.ts';
import type { StoreFinder } from './store.ts';

const node = async (): Promise<StoreFinder> => (await import('./stores/node.ts')).nodeStore;

const FINDERS: Partial<Record<Project['manager'], () => Promise<StoreFinder>>> = {
  npm: node,
  pnpm: node,
  yarn: node,
  bun: node,
  cargo: async () => (await import('./stores/cargo.ts')).cargoStore,
  go: async () => (await import('./stores/go.ts')).goStore,
  uv: async () => (await import('./stores/uv.ts')).uvStore,
  poetry: async () => (await import('./stores/poetry.ts')).poetryStore,
};

export async function finderFor({ manager }: Project): Promise<StoreFinder | undefined> {
  return FINDERS[manager]?.();
}
