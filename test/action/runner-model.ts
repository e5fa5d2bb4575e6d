// The white space of .NET's TrimStart. It differs from JavaScript's.
const LEADING_SPACE = /^[\p{Z}\t\v\f\u0085]*/u;

/** The workflow commands that the real runner finds in a step's output. act finds fewer. */
export function commandsIn(output) {
  return output.split(/\r\n|\r|\n/).flatMap((line) => modern(line) ?? legacy(line) ?? []);
}

function modern(line) {
  return toCommand(/^::(.*?)::(.*)$/s.exec(line.replace(LEADING_SPACE, '')), ',');
}

function legacy(line) {
  return toCommand(/##\[(.*?)\](.*)$/s.exec(line), ';');
}

function toCommand(match, separator) {
  if (!match) return undefined;
  const [name, properties = ''] = match[1].split(/ (.*)/s);
  const pairs = properties
    .split(separator)
    .filter(Boolean)
    .map((pair) => pair.split(/=(.*)/s, 2).map(decode));
  return { name, properties: Object.fromEntries(pairs), data: decode(match[2]) };
}

function decode(text) {
  return text.replace(/%(0D|0A|3A|2C|25)/g, (code) => decodeURIComponent(code));
}
