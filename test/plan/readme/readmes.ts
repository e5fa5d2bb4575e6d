export const block = (language, ...lines) => `\`\`\`${language}\n${lines.join('\n')}\n\`\`\`\n\n`;
export const sh = (...lines) => block('sh', ...lines);
export const setup = (...parts) => `# Title\n\n## Setup\n\n${parts.join('')}`;
export const typed = ({ steps }) =>
  steps.map(({ directory, readme }) => (directory === '.' ? '' : `${directory}: `) + readme.text);
export const said = ({ notices }) => notices.map(({ message }) => message).join('\n');
