import { itemsAt, keysAt, parseCompose, textAt, type Value } from '../../compose/document.ts';
import { readImage } from '../../compose/image.ts';
import { loginOf } from '../../compose/login.ts';
import { parsePorts, publishedAs } from '../../compose/ports.ts';
import { orUndefined } from '../../errors/errors.ts';
import type { Notice } from '../../evidence/record.ts';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import type { Tree } from '../../files/tree.ts';
import { TYPES } from '../../services/types.ts';
import { unlessUnreadable } from './notices.ts';
import type { Unplaced } from './ports.ts';

export const MAX_WORKFLOWS = 100;

const FOLDER = '.github/workflows';
const EXPRESSION = '${{';

/** The known servers among the service containers of the repository's workflows. */
export function readWorkflowServices(tree: Tree, notices: Notice[]): Unplaced[] {
  const files = tree.list(FOLDER).flatMap(({ name }) => (/\.ya?ml$/.test(name) ? `${FOLDER}/${name}` : []));
  return files.slice(0, MAX_WORKFLOWS).flatMap((file) =>
    unlessUnreadable(notices, () => {
      const text = tree.read(file, MAX_SETTINGS_BYTES) ?? '';
      // Most have none, and need no parsing.
      if (!/\bservices["']?:/.test(text)) return [];
      const jobs = keysAt(parseCompose(file, text, '.', String), 'jobs');
      return [...jobs.values()].flatMap((job) => [...(job.keys?.get('services')?.keys ?? [])].flatMap(serviceOf));
    }),
  );
}

function serviceOf([id, container]: [string, Value]): Unplaced[] {
  const reference = container.text ?? textAt(container, 'image') ?? '';
  const image = readImage(reference);
  if (image === undefined) return [];
  const { type } = image;
  const env = container.keys?.get('env');
  const read = (...names: string[]): string | undefined => names.map((name) => textAt(env, name)).find(Boolean);
  const login = Object.entries(orUndefined(() => loginOf(image, read)) ?? {});
  const ports = itemsAt(container, 'ports').flatMap(({ text = EXPRESSION, place }) =>
    text.includes(EXPRESSION) ? [] : parsePorts(text, place),
  );
  return [
    {
      ...Object.fromEntries(login.filter(([, value]) => value && !value.includes(EXPRESSION))),
      // It becomes a host name and a file name.
      name: /^[a-z][\da-z_-]{0,39}$/.test(id) ? id : type,
      type,
      version: reference.includes(EXPRESSION) ? undefined : image.version,
      port: publishedAs(ports, TYPES[type].port)?.port,
      origin: 'workflow',
      place: container.place,
    },
  ];
}
