import type { ToolRecord } from '../../evidence/record.ts';
import type { Rule } from '../rule.ts';

export const pinNotMet: Rule = ({ record: { tools = [] }, step }) => {
  // The nearest version nearly always does, so it is to blame only where the step asks for the exact one.
  const isUnfit = ({ source, wanted }: ToolRecord): unknown =>
    wanted && (source === 'runner' || step?.excerpt?.some((line) => line.includes(wanted)));
  const { name, version, declaredIn, wanted } = tools.find(isUnfit) ?? {};
  if (!step || !wanted) return undefined;
  const evidence = `${declaredIn} asks for ${name} ${wanted}, and the steps had ${version ?? 'none'}`;
  return { kind: 'missing-tool', cause: 'tool-version', evidence };
};
