import type { Tree } from '../../files/tree.ts';
import { quote } from '../../text/shell-quote.ts';
import { textIn } from './layout.ts';

/** `names` are the packages that the install brings. */
export function launchCommand(tree: Tree, directory: string, names: Set<string>): string | undefined {
  const text = (name: string): string => textIn(tree, directory, name);
  if (isDjango(tree, directory)) return 'python manage.py runserver';
  if (names.has('flask') && /\bFlask\(|\bcreate_app\b/.test(text('app.py') + text('wsgi.py'))) return 'flask run';
  if (!names.has('uvicorn')) return undefined;
  const file = ['main.py', 'app.py', 'app/main.py'].find((name) =>
    /^app\b[^=\n]*= *(FastAPI|Starlette)\(/m.test(text(name)),
  );
  return file && `uvicorn ${quote(`${file.slice(0, -3).replace('/', '.')}:app`)}`;
}

// Flask projects have had a manage.py too.
export function isDjango(tree: Tree, directory: string): boolean {
  return /django/i.test(textIn(tree, directory, 'manage.py'));
}
