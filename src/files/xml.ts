import type { XmlElement as ParsedElement } from '@rgrove/parse-xml';
import { messageOf, UserError } from '../errors/errors.ts';
import { xmlParser } from '../process/libraries.ts';
import { checkCount, MAX_NESTING, MAX_PACKAGES, tooDeep, unlessBroken } from './limits.ts';
import type { Tree } from './tree.ts';

export interface XmlElement {
  /** As written, with its prefix if it has one. */
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  /** Its own text, trimmed, without that of its children. */
  text: string;
  line: number;
}

/** The root element. Undefined where there is no such file. Throws a `UserError` where it is no XML. */
export function readXml(tree: Tree, file: string): XmlElement | undefined {
  const text = tree.read(file);
  return text === undefined ? undefined : parseXml(file, text);
}

/** Undefined for a broken file too: if it matters, its tool will say so. */
export function peekXml(tree: Tree, file: string): XmlElement | undefined {
  return unlessBroken(() => readXml(tree, file));
}

/** XML's five entities and character references are decoded. Any other entity stays as written, and is never expanded. */
export function parseXml(file: string, text: string): XmlElement {
  checkCount(file, text.split('<', MAX_PACKAGES + 2).length - 1, MAX_PACKAGES, 'tags');
  let [line, lineEnd] = [1, text.indexOf('\n')];

  const convert = ({ name, attributes, children, start }: ParsedElement, depth: number): XmlElement => {
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    if (depth > MAX_NESTING) throw tooDeep(file, line);
    const element: XmlElement = { name, attributes, children: [], text: '', line };
    for (const child of children) {
      if (child instanceof xmlParser.XmlElement) element.children.push(convert(child, depth + 1));
      else if (child instanceof xmlParser.XmlText) element.text += child.text;
    }
    element.text = element.text.trim();
    return element;
  };
  return convert(parseRoot(file, text), 1);
}

/** The elements at a path of names below `element`, in the file's order. */
export function elementsAt(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return names.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    element === undefined ? [] : [element],
  );
}

/** The text of the first element at that path. Undefined where it is missing or empty. */
export function xmlTextAt(element: XmlElement | undefined, ...names: string[]): string | undefined {
  return elementsAt(element, ...names)[0]?.text || undefined;
}

export function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function parseRoot(file: string, text: string): ParsedElement {
  try {
    // A document without a root is an error to the parser.
    return xmlParser.parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true }).root as ParsedElement;
  } catch (error) {
    // The parser recurses.
    if (messageOf(error).includes('call stack')) throw tooDeep(file);
    const line = error instanceof xmlParser.XmlError ? error.line : undefined;
    const cause = messageOf(error).split(' (line ')[0];
    throw new UserError('bad-scenario', `${file} is not valid XML: ${cause}`, 'Mend that line.', { file, line });
  }
}
