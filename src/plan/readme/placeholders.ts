const PLACEHOLDERS = [
  // But not a here-document, `sort <in >out`, or markup.
  /(?<!<)<(?![\w-]{1,20}>[^<]{0,200}<\/)[A-Za-z](?:[\w ./:@|'-]{0,80}[\w.])?>/,
  /<[^\0-\x7f][^<>\n]{0,60}>|(?<=\s)\/[^\0-\x7f]\S{0,80}/,
  /(?<=[\s=/])\[[A-Za-z-][\w .|/=-]{0,60}\](?=[\s/.]|$)/,
  /(?<![$%{\w])\{\{? ?[A-Za-z][\w -]{0,60}\}\}?(?!')/,
  /(?<![a-z\d])your[\w@-]{2,60}/i,
  /(?<![a-z\d])my[_-][\w-]{0,40}(?:api|secret|token|key|user|name|file|script)[\w.]{0,20}/i,
  /(?<![a-z\d])(?:path[/_-]to[/_-]|some\/(?:path|dir))[\w./-]{0,60}/i,
  /(?<![a-z\d])(?:x{3,60}|(?:change|replace)[_-]?me|\w{1,30}[_-]here)(?![a-z\d])/i,
  /\$\{[a-z]{1,20}[.-]version\}|\bv?[\dx]\.[xy]\.[xyz]\b/i,
  /(?<=[\s="'-])(?:\.\.\.|…)(?=[\s"']|$)/,
];

/** The part of a command that the reader is meant to replace. */
export function findPlaceholder(command: string): string | undefined {
  // What a here-document holds is some other language.
  const [own = ''] = command.split(/<<-? ?['"]?\w{1,40}['"]?[^\n]{0,200}\n/, 1);
  const text = own.replaceAll(/\bmktemp [^\n)]{0,200}/g, '');
  return PLACEHOLDERS.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
}
