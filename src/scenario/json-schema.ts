import * as z from 'zod';
import { fileSchema } from './schema.ts';

/** The part of JSON Schema that gives a file its shape. */
export interface SchemaNode {
  type?: string | string[];
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, SchemaNode>;
  additionalProperties?: SchemaNode | boolean;
  items?: SchemaNode;
  anyOf?: SchemaNode[];
}

/** The scenario file's JSON Schema, in the draft that editors know best. */
export function buildJsonSchema(): SchemaNode {
  const generated = { title: 'Firstrun scenarios', ...z.toJSONSchema(fileSchema, { io: 'input', target: 'draft-7' }) };
  // A copy, since a field that is used twice may share its objects.
  const schema: SchemaNode = JSON.parse(JSON.stringify(generated));
  allowEmptyKeys(schema);
  return schema;
}

function allowEmptyKeys(node: SchemaNode): void {
  for (const [key, property] of Object.entries(node.properties ?? {})) {
    allowEmptyKeys(property);
    if (node.required?.includes(key)) continue;
    if (property.type) property.type = [...new Set([property.type, 'null'].flat())];
    property.enum?.push(null);
    if (!property.type) property.anyOf?.push({ type: 'null' });
  }
  node.anyOf?.forEach(allowEmptyKeys);
  if (node.items) allowEmptyKeys(node.items);
  if (typeof node.additionalProperties === 'object') allowEmptyKeys(node.additionalProperties);
}
