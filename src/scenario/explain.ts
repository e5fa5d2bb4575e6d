import type * as z from 'zod';
import type { KeyPath, ScenarioDocument } from './document.ts';
import { buildJsonSchema, type SchemaNode } from './json-schema.ts';
import { type Problem, quote } from './problems.ts';
import { didYouMean, suggest } from './suggest.ts';

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a map',
  record: 'a map',
  number: 'a number',
  boolean: 'true or false',
};

// What other tools call the same thing.
const SYNONYMS = Object.entries({
  ref: ['branch'],
  run: ['cmd', 'command'],
  directory: ['cwd', 'path', 'working-directory'],
  intent: ['description'],
  scenarios: ['jobs'],
  id: ['name'],
});

/** Words the schema's issues for the author of the file. */
export function explainIssues(issues: Issue[], { lineOf }: ScenarioDocument): Problem[] {
  const schema = buildJsonSchema();
  return issues.flatMap(ofMeantForm).flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') return [{ line: lineOf(issue.path), ...explainValue(issue, schema) }];
    return issue.keys.map((key) => ({
      line: lineOf([...issue.path, key]),
      message: `Unknown key ${quote(key)} ${issue.path.length > 0 ? `in ${spell(issue.path)}` : 'at the top level'}`,
      // Advice is slow to find, and of many problems only the first are shown.
      get help(): string {
        return adviseOnKey(key, nodeAt(schema, issue.path), schema);
      },
    }));
  });
}

/** For a value that has several forms: the issues of the first form whose kind it has. */
function ofMeantForm(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const fits = (issues: Issue[]): boolean =>
    !issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0);
  const meant = issue.errors.find(fits) ?? issue.errors[0] ?? [];
  return meant.map((one) => ({ ...one, path: [...issue.path, ...one.path] }));
}

function explainValue(issue: Issue, schema: SchemaNode): Omit<Problem, 'line'> {
  const key = spell(issue.path);
  const { input } = issue;
  if (issue.code === 'invalid_key' && issue.issues[0]) {
    return explainValue({ ...issue.issues[0], path: issue.path }, schema);
  }
  if (issue.code === 'custom') return { message: `${key} ${issue.message}`, help: String(issue.params?.help) };
  if (issue.code === 'invalid_value') {
    const choices = issue.values.map(String);
    const found = typeof input === 'string' ? quote(input) : kindOf(input);
    const message = input === undefined ? `${key} is missing` : `${key} cannot be ${found}`;
    return { message, help: didYouMean(typeof input === 'string' ? input : '', choices) };
  }
  if (issue.code !== 'invalid_type') return { message: `${key} is not valid`, help: `${issue.message}.` };

  const wanted = KINDS[issue.expected] ?? issue.expected;
  if (input === undefined)
    return { message: `${key} is missing`, help: `Add it, as ${wanted} with one entry or more.` };
  const keys = Object.keys(nodeAt(schema, issue.path)?.properties ?? {});
  const example = keys.find((name) => name[0] !== '$') ?? 'NAME';
  const advice: Record<string, string> = {
    text: 'Write one value. Put quotes around it if it starts with { or [, or holds ": ".',
    'a list': 'Start each item with "- ".',
    'a map': `Write "key: value" lines below it, such as "${example}: …".`,
  };
  return { message: `${key} must be ${wanted}, not ${kindOf(input)}`, help: advice[wanted] ?? `Write ${wanted}.` };
}

function adviseOnKey(key: string, parent: SchemaNode | undefined, schema: SchemaNode): string {
  const known = Object.keys(parent?.properties ?? {});
  const synonym = SYNONYMS.find(([, others]) => others.includes(key))?.[0];
  if (synonym !== undefined && known.includes(synonym)) return didYouMean(synonym, known);

  const homes = listKeys(schema, '').filter((entry) => !entry.path.startsWith('defaults.'));
  const exact = homes.find((entry) => entry.key === key);
  const likely = exact || suggest(key, known) ? undefined : suggest(key, [...new Set(homes.map((entry) => entry.key))]);
  const home = exact ?? homes.find((entry) => entry.key === likely);
  if (home === undefined) return didYouMean(key, known);
  return `Did you mean ${home.path === home.key ? `"${home.key}" at the top level` : home.path}? Check the indentation.`;
}

/** Every key of the schema, the shallow ones first. */
function listKeys(node: SchemaNode, path: string): { key: string; path: string }[] {
  if (node.items) return listKeys(node.items, `${path}[]`);
  if (typeof node.additionalProperties === 'object') return listKeys(node.additionalProperties, `${path}.<name>`);
  const pathOf = (key: string): string => (path === '' ? key : `${path}.${key}`);
  const properties = Object.entries(node.properties ?? {});
  const own = properties.map(([key]) => ({ key, path: pathOf(key) }));
  return [...own, ...properties.flatMap(([key, child]) => listKeys(child, pathOf(key)))];
}

function nodeAt(given: SchemaNode | undefined, [segment, ...rest]: KeyPath): SchemaNode | undefined {
  const node = given?.anyOf?.find((form) => form.additionalProperties !== undefined) ?? given;
  if (node === undefined || segment === undefined) return node;
  const values = typeof node.additionalProperties === 'object' ? node.additionalProperties : undefined;
  return nodeAt(node.items ?? values ?? node.properties?.[String(segment)], rest);
}

function spell(path: KeyPath): string {
  const parts = path.map((segment) => {
    if (typeof segment === 'number') return `[${segment}]`;
    return /^[\w$-]{1,80}$/.test(String(segment)) ? `.${String(segment)}` : `.${quote(String(segment))}`;
  });
  return parts.join('').slice(1) || 'The file';
}

function kindOf(value: unknown): string {
  if (value === null) return 'empty';
  return KINDS[Array.isArray(value) ? 'array' : typeof value] ?? typeof value;
}
