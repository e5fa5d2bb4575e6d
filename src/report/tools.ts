import type { ScenarioRecord, ToolRecord } from '../evidence/record.ts';

const SOURCES = { runner: 'this machine', official: 'its makers', 'conda-forge': 'conda-forge' };

export const TOOL_COLUMNS = ['Tool', 'Version', 'From', 'Declared in'];
export const MACHINE_TOOL_COLUMNS = ['Undeclared program', 'Steps', 'In the README'];

export function toolRows({ tools = [] }: ScenarioRecord): string[][] {
  return tools.map((tool) => [tool.name, tool.version ?? '', originOf(tool), tool.declaredIn ?? '']);
}

export function machineToolRows({ machineTools = [] }: ScenarioRecord): string[][] {
  return machineTools.map(({ name, steps, inReadme }) => [name, steps.join(', '), inReadme ? 'yes' : 'no']);
}

/** Such as `Tools: node 22.11.0 for .nvmrc (fetched from its makers).` Undefined where all are the runner's. */
export function toolsLine({ tools = [] }: ScenarioRecord): string | undefined {
  const supplied = tools.flatMap((tool) => {
    const { name, version, source, declaredIn } = tool;
    const words = [name, version, declaredIn && `for ${declaredIn}`, `(${originOf(tool)})`];
    return source === 'runner' ? [] : words.filter(Boolean).join(' ');
  });
  return supplied.length > 0 ? `Tools: ${supplied.join(', ')}.` : undefined;
}

export function originOf({ source, fetch }: Pick<ToolRecord, 'source' | 'fetch'>): string {
  if (source === 'runner') return SOURCES.runner;
  const how = { done: 'fetched', planned: 'a run would fetch it', none: 'fetched earlier' }[fetch ?? 'none'];
  return `${how} from ${SOURCES[source]}`;
}
