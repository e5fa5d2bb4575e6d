const PLACEHOLDERS = [
  // <YOUR_APP_ID>, also inside a URL; but not "Name <a@example.com>" or markup.
  /^(?!.*<\/).*<[a-z][\w .-]*>/i,
  /^<[^<>@]+>$/,
  /^(?:\[[a-z]+(?:[ _-][a-z]+)+\]|\{\{?\s*[\w .-]+\s*\}\}?|__[a-z_]+__)$/i,
  /\*{3}|\.{3}$|…$|^\?{3,}$/,
  /(?:^|[^a-z\d])x{3,}(?:$|[^a-z\d])/i,
  /(?:^|[^a-z\d])your[ _-]/i,
  /^[Yy]our[A-Z]|^your\w*(?:key|secret|token|password|id)$/,
  /(?:^|[^a-z\d])(?:change|replace|fill)[ _-]?(?:me|this|it|in|with)(?![a-z])/i,
  /(?:key|secret|token|password|value|id|goes)[ _-]?here$/i,
  /^(?:todo|tbd|fixme|placeholder|somerandomstring)$/i,
  /^generate[ _-]|^(?:\$\(|run )?openssl rand /i,
];

// Longer values are certificates and the like, and would make these patterns slow.
const LONGEST_PLACEHOLDER = 300;

/** Whether a value is empty, or only marks where the real one goes. */
export function needsValue(value: string): boolean {
  const text = value.trim();
  return text === '' || (text.length <= LONGEST_PLACEHOLDER && PLACEHOLDERS.some((pattern) => pattern.test(text)));
}
