/** A request for a repository's files at one ref, as GitHub offers them. */
export interface ArchiveRequest {
  /** `owner/name`. */
  slug: string;
  /** Undefined for the default branch. */
  ref: string | undefined;
  format: 'tar.gz' | 'zip';
  /** The API's archives name their top folder after the owner and the commit. */
  legacy: boolean;
}

const SLUG = String.raw`(?<slug>[\w-]+/[\w.-]+)`;
const REF = String.raw`(?<ref>\w[\w.+@/-]*)`;
const FORMS = new Map([
  ['codeload.github.com', new RegExp(String.raw`^/${SLUG}/(?<kind>(?:legacy\.)?(?:tar\.gz|zip))/${REF}$`)],
  ['api.github.com', new RegExp(`^/repos/${SLUG}/(?<kind>tarball|zipball)(?:/${REF}?)?$`)],
  ['github.com', new RegExp(String.raw`^/${SLUG}/archive/${REF}\.(?<kind>tar\.gz|zip)$`)],
]);

export const ARCHIVE_HOSTS = [...FORMS.keys()];

/** Takes only a path that no server could read in another way: no dot segment, escape or query. */
export function parseArchivePath(host: string, path: string): ArchiveRequest | undefined {
  const { slug, kind, ref } = FORMS.get(host)?.exec(path)?.groups ?? {};
  if (!slug || !kind || /\.\.|\/\.(?:\/|$)|\/\//.test(path)) return undefined;
  return { slug, ref, format: kind.includes('zip') ? 'zip' : 'tar.gz', legacy: /^legacy|ball$/.test(kind) };
}

/** The repository that any path of these hosts is about. */
export function slugInPath(host: string, path: string): string | undefined {
  const start = host === 'api.github.com' ? '/repos' : '';
  return new RegExp(`^${start}/${SLUG}(?:[/?]|$)`).exec(path)?.groups?.slug?.replace(/\.git$/, '');
}
