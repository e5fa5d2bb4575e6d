import type { ToolRecord } from '../../evidence/record.ts';
import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import { readSemver } from '../../ecosystems/common/version-files.ts';
import { meets } from '../../machine/needs.ts';
import { allowFixes } from '../allow-fix.ts';
import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';
import { toolFixes } from '../tool-fix.ts';

const TOOLCHAINS = ECOSYSTEMS.flatMap(({ toolchains = [] }) => toolchains);
const VERSION = /^[\d .,x*^~<>=!|]{1,60}$/;

/** A tool says which version is needed, and the steps had another. */
export const otherVersionNeeded: Rule = (failed) => {
  for (const { sign, line, group = '' } of findSigns(failed, 'tool-version')) {
    const written = sign.version.replace('$1', () => group);
    const { title, readPin = readSemver } = TOOLCHAINS.find(({ name }) => name === sign.tool) ?? {};
    const pin = VERSION.test(written) ? readPin(written) : undefined;
    const had = failed.record.tools?.find(({ name }) => name === sign.tool);
    if (!pin?.range || (had?.version && meets(had.version, [{ ...pin, place: { file: '' } }]))) continue;
    // A pin that could not be met is the better account, and another pin would not be met either.
    if (had?.wanted) return pinNotMet(failed);
    const evidence = `the step needs ${title} ${written}${had?.version ? `, and had ${had.version}` : ''}: ${line}`;
    return { kind: 'missing-tool', cause: 'tool-version', evidence, fixes: toolFixes(failed, sign.tool, written) };
  }
  return undefined;
};

export const pinNotMet: Rule = ({ record: { tools = [] }, scenario, step }) => {
  // The nearest version nearly always does, so it is to blame only where the step asks for the exact one.
  const isUnfit = ({ source, wanted }: ToolRecord): unknown =>
    wanted && (source === 'runner' || step?.excerpt?.some((line) => line.includes(wanted)));
  const { name, version, declaredIn, wanted } = tools.find(isUnfit) ?? {};
  if (!step || !wanted) return undefined;
  const evidence = `${declaredIn} asks for ${name} ${wanted}, and the steps had ${version ?? 'none'}`;
  return { kind: 'missing-tool', cause: 'tool-version', evidence, fixes: allowFixes(scenario, ['install']) };
};
