import { expect, test } from '@jest/globals';
import { severityOf } from '../reviewing.ts';

test.each([
  ['high', 'sudo apt-get install -y jq', 'setup.sh'],
  ['high', '[ -d x ] || sudo mkdir x', 'setup.sh'],
  ['high', 'echo "export A=1" >> ~/.bashrc', 'setup.sh'],
  ['medium', 'cp tool /usr/local/bin/tool', 'setup.sh'],
  ['medium', 'npm install -g tool', 'setup.sh'],
  ['medium', 'git config --global user.name x', 'setup.sh'],
  ['medium', "writeFileSync(join(homedir(), '.tool'), '')", 'a.js'],
  ['none', 'cp /etc/hosts hosts', 'setup.sh'],
  ['none', 'make > /dev/null 2> /tmp/log', 'setup.sh'],
  ['none', 'git config core.hooksPath .hooks', 'setup.sh'],
  ['none', 'echo "Try sudo apt install jq"', 'setup.sh'],
])('%s: %j', async (severity, text, file) => {
  expect(await severityOf('outside-project', text, file)).toBe(severity);
});
