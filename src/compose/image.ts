import { SERVICE_TYPES, type ServiceTypeName } from '../services/service.ts';
import { TYPES } from '../services/types.ts';

export interface Image {
  /** Without registry or tag. */
  name: string;
  type: ServiceTypeName;
  version?: string;
  tag: string;
  /** Bitnami's images have variables and defaults of their own. */
  isBitnami: boolean;
}

const REGISTRY = /^(?:(?:[^/]*[.:][^/]*|localhost)\/)?(?:(?:docker\/)?library\/)?/;

/** Undefined for an image that is none of the known servers. */
export function readImage(reference: string): Image | undefined {
  const [path = '', tag = ''] = reference.slice(0, 500).replace(/@.*/s, '').replace(REGISTRY, '').split(':');
  const name = path.replace(/^bitnamilegacy\//, 'bitnami/');
  const type = SERVICE_TYPES.find((one) => TYPES[one].images.includes(name));
  if (type === undefined) return undefined;
  // MinIO's tags are dates, and pgvector's start with the extension's version.
  const pattern = name.endsWith('/pgvector') ? /(?:^|-)pg(\d{1,4})(?!\d)/ : /^v?(\d{1,4}(?:\.\d{1,4}){0,2})(?!\d)/;
  const version = type === 'minio' ? undefined : pattern.exec(tag)?.[1];
  return { name, type, version, tag, isBitnami: name.startsWith('bitnami/') };
}
