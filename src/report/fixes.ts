import { Document, isScalar, visit } from 'yaml';
import { mergeFixes, mergeKeys } from '../evidence/fixes.ts';
import { plainText } from '../evidence/plain-text.ts';
import type { ScenarioRecord } from '../evidence/record.ts';

export const NEW_SCENARIO_FILE = '.github/firstrun.yml';

/** All of a scenario's fixes as one block of YAML, with no final line break. Its first line says where it goes. */
export function fixBlock({ name, place, allow, fixes = [] }: ScenarioRecord): string | undefined {
  const keys = mergeFixes(fixes);
  if (Object.keys(keys).length === 0) return undefined;
  const where = place ? `Merge into ${place.file}` : `Save as ${NEW_SCENARIO_FILE}`;
  // With no file, the actions came from the caller.
  const scenario = place || allow.length === 0 ? keys : mergeKeys({ allow }, keys);
  return `# ${plainText(where).replaceAll(/\s+/g, ' ')}\n${yamlText({ scenarios: { [name]: scenario } })}`;
}

/** Lists of words, and every text, take one line. With `flow`, so does the whole. */
export function yamlText(value: unknown, { indent = 2, flow = false } = {}): string {
  const document = new Document(value, { aliasDuplicateObjects: false, flow });
  visit(document, {
    Seq(_, list) {
      list.flow ||= list.items.every(isScalar);
    },
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && /[^ -~]/.test(scalar.value)) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  const text = document.toString({ indent, lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
  // These stand only between double quotes, and a terminal would act on some of them.
  return text.trimEnd().replaceAll(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g, escaped);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
