/** Shortens a command. It is cut at a space, since only there is half a secret recognised and masked. */
export function cutAtSpace(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, text.lastIndexOf(' ', longest) + 1)}…`;
}
