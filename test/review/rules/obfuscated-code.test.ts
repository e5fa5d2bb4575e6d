import { expect, test } from '@jest/globals';
import { severityOf } from '../reviewing.ts';

test.each([
  ['high', 'echo ZWNobyBoaQ== | base64 -d | sh', 'setup.sh'],
  ['high', 'eval "$(echo ZWNobyBoaQ== | base64 --decode)"', 'setup.sh'],
  ['high', "node -e \"eval(Buffer.from('MQ==','base64').toString())\"", 'setup.sh'],
  ['high', 'new Function(atob(x))()', 'a.js'],
  ['high', 'exec(base64.b64decode(x))', 'a.py'],
  ['high', 'var _0x1a2b=_0x3c4d(_0x5e6f,_0x7a8b);', 'a.js'],
  ['medium', "require('\\x63\\x68\\x69\\x6c\\x64\\x5f\\x70\\x72\\x6f\\x63\\x65\\x73\\x73')", 'a.js'],
  ['none', 'base64 -d < icon.txt > icon.png', 'setup.sh'],
  ['none', 'eval "$(fnm env)"', 'setup.sh'],
  ['none', "writeFileSync('a', Buffer.from(x, 'base64'))", 'a.js'],
  ['none', "/a/.exec(Buffer.from(x, 'hex'))", 'a.js'],
])('%s: %j', async (severity, text, file) => {
  expect(await severityOf('obfuscated-code', text, file)).toBe(severity);
});
