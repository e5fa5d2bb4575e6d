/**
 * Splits text into lines that the runner cannot take for workflow commands. It ends a line at a lone CR too,
 * and obeys `::name::` after any white space and `##[name]` anywhere.
 *
 * `stop-commands` would leave the text as it is, but it also silences the Action's own groups and masks.
 */
export function defuse(text: string): string[] {
  return text.split(/\r\n|[\r\n]/).map((line) =>
    // The mark is a visible one, since .NET's comparisons can skip invisible characters.
    line.replace(/^([\s\p{C}]*)::/u, '$1\\::').replaceAll('##[', '##\\['),
  );
}
