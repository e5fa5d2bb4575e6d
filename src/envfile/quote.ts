/** The value as it is written after `KEY=`, or undefined where no form would read back the same. */
export function quoteValue(value: string): string | undefined {
  if (/^[\w@%+=:,./-]*$/.test(value)) return value;
  // Loaders drop these, or take them for the end of a line.
  if (/[\r\u2028\u2029]/.test(value)) return undefined;
  // A last backslash would escape the closing quote.
  if (value.endsWith('\\')) return /[\s#'"`]/.test(value) ? undefined : value;
  // Single quotes come first, as the most loaders take what is in them literally.
  if (!value.includes("'")) return `'${value}'`;
  if (!/["\\]/.test(value)) return `"${value}"`;
  return value.includes('`') ? undefined : `\`${value}\``;
}
