/** The action's name, numbered from its second use on. */
export function claimId(action: string, taken: Set<string>): string {
  let id = action;
  for (let count = 2; taken.has(id); count += 1) id = `${action}-${count}`;
  taken.add(id);
  return id;
}
