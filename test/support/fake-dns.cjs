// Preloaded into the command line, so that a test's names reach no resolver. FAKE_DNS maps a name to its address.
const dns = require('node:dns/promises');

dns.lookup = async (host) => {
  const address = ['localhost', '127.0.0.1'].includes(host) ? '127.0.0.1' : JSON.parse(process.env.FAKE_DNS)[host];
  if (!address) throw new Error(`getaddrinfo ENOTFOUND ${host}`);
  return [{ address, family: 4 }];
};
