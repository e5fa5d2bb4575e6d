/** A token, and the only server that may receive it. */
export interface Credential {
  token: string;
  serverUrl: string;
}
