import { MASK } from '../evidence/redactor.ts';

const IN_URL = /(:\/\/)(?!git@)[^\s/"'`]{1,2000}@/g;
const IN_QUERY = /([?&][\w-]{0,40}(?:token|key|secret|signature|sig|password|auth)=)[^\s&"'#]+/gi;
const EXACT_KEY =
  /((?<![\w@-])(?:_authToken|_auth|_password|npmAuthToken|npmAuthIdent|password|token)["']?(?:[ \t]{0,20}[=:][ \t]{0,20}|[ \t]{1,20})["']?)[\w+/=.:~-]+/g;
const LIKELY_KEY =
  /((?:token|password|passwd|passphrase|secret|credentials?|(?<![a-z])key|api_?key|_auth|authIdent|authorization|extraheader)["']?(?:[ \t]{0,20}[=:][ \t]{0,20}|[ \t]{1,20}(?=["'])))(?![ \t]|["']?\$\{?\w+\}?["']?[ \t]*$)(?:[|>][-+]?\r?\n.*|.+)/gim;

/** Takes logins and tokens out of the addresses in any text. */
export function withoutUrlCredentials(text: string): string {
  return text.replace(IN_URL, `$1${MASK}@`).replace(IN_QUERY, `$1${MASK}`);
}

/** For showing a configuration file: masks whatever may be a credential, but for a variable's name. */
export function withoutLikelyCredentials(text: string): string {
  return withoutUrlCredentials(text).replace(LIKELY_KEY, `$1${MASK}`);
}

/** For the digest: masks only what is surely a credential, so that no other change can hide behind the mask. */
export function withoutSureCredentials(text: string): string {
  return text.replace(/(:\/\/)[\w%.:~+=-]{1,2000}@/g, `$1${MASK}@`).replace(EXACT_KEY, `$1${MASK}`);
}
