import { type Place, UserError } from '../errors/errors.ts';
import { MAX_NESTING, PastLimit, sizeText, tooDeep } from '../files/limits.ts';
import { MAX_INTERPOLATED } from './limits.ts';

export type Lookup = (name: string) => string | undefined;
export type Interpolate = (text: string, place: Place) => string;

/** A variable has no value, and its file needs one. */
export class MissingVariable extends UserError {}

const REFERENCE = /\$(?:(\$)|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?=\}|:?[-+?])|\{)/g;

/** Replaces `$NAME` and `${NAME}` in the values of one file, with Compose's defaults, alternatives and requirements. */
export function interpolator(lookup: Lookup): Interpolate {
  let added = 0;

  const valueOf = (name: string, { file, line }: Place): string | undefined => {
    const value = lookup(name);
    added += value?.length ?? 0;
    if (added <= MAX_INTERPOLATED) return value;
    throw new PastLimit(file, `has variables that add more than ${sizeText(MAX_INTERPOLATED)}`, 'Shorten them.', line);
  };

  /** `rest` is what follows the name in the braces, such as `:-5432`. */
  const choose = (name: string, rest: string, place: Place, depth: number): string => {
    const value = valueOf(name, place);
    const [, colon, operator, operand = ''] = /^(:?)(.?)(.*)/s.exec(rest) ?? [];
    const isSet = colon ? Boolean(value) : value !== undefined;
    if (operator === '+') return isSet ? expand(operand, place, depth + 1) : '';
    if (isSet || !operator) return value ?? '';
    if (operator === '-') return expand(operand, place, depth + 1);
    const message = `${place.file} requires a value for the variable ${name}`;
    throw new MissingVariable(
      'bad-scenario',
      message,
      "Give it one in the env template, or in the scenario's `env`.",
      place,
    );
  };

  const expand = (text: string, place: Place, depth: number): string => {
    if (depth > MAX_NESTING) throw tooDeep(place.file, place.line);
    const reference = new RegExp(REFERENCE);
    let [result, at] = ['', 0];
    for (let match = reference.exec(text); match; match = reference.exec(text)) {
      const [, dollar, bare, braced] = match;
      result += text.slice(at, match.index);
      if (dollar || bare) result += dollar ?? choose(bare ?? '', '', place, depth);
      else {
        const end = closingBrace(text, reference.lastIndex);
        if (!braced || end < 0) throw malformed(place);
        result += choose(braced, text.slice(reference.lastIndex, end), place, depth);
        reference.lastIndex = end + 1;
      }
      at = reference.lastIndex;
    }
    return result + text.slice(at);
  };

  return (text, place) => expand(text, place, 0);
}

function closingBrace(text: string, from: number): number {
  for (let [at, open] = [from, 1]; at < text.length; at++) {
    if (text[at] === '{') open++;
    if (text[at] === '}' && --open === 0) return at;
  }
  return -1;
}

function malformed(place: Place): UserError {
  const help = 'Write ${NAME} or ${NAME:-default}, and $$ for a dollar sign.';
  return new UserError('bad-scenario', `${place.file} has a variable that Compose cannot read`, help, place);
}
