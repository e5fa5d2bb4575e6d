import { groupOf, REGISTRY_GROUPS } from '../ecosystems/host-groups.ts';
import { inDomain } from '../text/host-name.ts';

export const CREDENTIAL_NAME = /token|auth|passw|secret|credential|username|api_?key|netrc/i;
export const CREDENTIAL_SETTING =
  /^[^#;\n]*(?:token|auth(?!or)|passw|credential|keyring|cert-?file|key-?file|^key|^cert)/im;

const LOGIN_IN_URL = /\bhttps?:\/\/[^/\s"']{0,2000}@|__archiveUrl=[^\s"']{0,2000}%3F/i;
// Not npm's `"url"`, which is a funding link.
const QUERY_IN_URL =
  /(?:\b(?:resolved|resolution|tarball|registry|source|index)"?[ :=]{1,3}|\burl = )["']?[^\s"']{0,2000}\?|\.tgz\?/i;
const ADDRESS = /(?<!"(?:url|funding)": ")\bhttps?:\/\/([^/\s"'<>,|]{1,300})(\/[^\s"'<>,|#]{0,2000})/gi;

/** Services that take a token in the path, in shapes of their own. */
const TOKEN_DOMAINS = ['fury.io', 'gemfury.com', 'cloudsmith.io', 'packagecloud.io', 'myget.org', 'fontawesome.com'];
/** What names one package: an archive's name, with the package's name or the digest that leads to it. */
const PACKAGE_PART = new RegExp(
  [
    String.raw`(?:/@[^/]+)?/[^/]+/-/(?:@[^/]+/)?[^/]+\.tgz$`,
    String.raw`(?:(?:/[\da-f]{2}){2}/[\da-f]{60}|/files/[\da-f]{64})?/[^/]+\.(?:whl|tar\.gz|zip)$`,
  ].join('|'),
);
/** Azure names projects and feeds by GUIDs, and takes tokens only as logins. */
const FEED_IDS = /^.*\/_packaging\/[^/]+/;
const BEFORE_TOKEN = /\/(?:t|auth|priv|token|key)\/[^/]/i;

/** Whether an address in the text has a login, a query string, or what may be a token in its path. */
export function hasCredentialInAddress(text: string): boolean {
  if (LOGIN_IN_URL.test(text) || QUERY_IN_URL.test(text)) return true;
  // Yarn's lockfile has its addresses encoded.
  const addresses = text.replaceAll(/%3A/gi, ':').replaceAll(/%2F/gi, '/').replaceAll('%40', '@').matchAll(ADDRESS);
  for (const [, host = '', path = ''] of addresses) {
    if (mayHoldToken(host.toLowerCase().replace(/:\d+$/, ''), path)) return true;
  }
  return false;
}

/** A wrong yes costs only time. */
function mayHoldToken(host: string, path: string): boolean {
  const group = groupOf(host) ?? '';
  if (group === 'github' || REGISTRY_GROUPS.includes(group)) return false;
  if (TOKEN_DOMAINS.some((domain) => inDomain(host, domain))) return true;
  const base = path.replace(PACKAGE_PART, '').replace(FEED_IDS, '');
  return BEFORE_TOKEN.test(base) || base.includes('$') || base.split('/').some(looksRandom);
}

/** Names are words with separators. A token has none for long, or keeps changing between digits and cases. */
function looksRandom(segment: string): boolean {
  const changes = segment.match(/\d(?=[a-z])|[a-z](?=\d)/gi)?.length ?? 0;
  const capitals = segment.match(/[a-z][A-Z]/g)?.length ?? 0;
  return /[a-z\d]{16}/i.test(segment) || (segment.length >= 10 && changes + capitals >= 3);
}
