import { MANAGERS } from '../ecosystems/all.ts';
import { RUNNER_RULES } from '../sandbox/environment.ts';
import { quote } from '../text/shell-quote.ts';

// The log lies beside the shims' folder, as a link. What a program runs in turn is its own affair, so that folder
// leaves PATH, except under those that run the repository's commands. Some calls show no need: wherever it finds them,
// Python asks gcc and ld where a library is and `file` what it is itself, its installer asks rustc for a version to
// report, and git's own scripts translate their messages with envsubst.
const NOTE = `if [ -L "\${0%/*}.log" ]; then
  case "$_shim_name $1 \${2##*/} $TEXTDOMAIN" in
    'gcc -Wl,-t '*|'ld -t '*|'file -b python'*|'rustc --version '*|'envsubst '*' git') ;;
    *) { echo "$_shim_name" >>"\${0%/*}.log"; } 2>/dev/null ;;
  esac
  case $_shim_name in make|gmake|just|task|${MANAGERS.join('|')}) ;; *) PATH=\${PATH//"\${0%/*}:"/} ;; esac
fi
`;

/** A script that runs the program of its own name in `bin`. With `notes`, it first logs that name. */
export function shimScript(bash: string, bin: string, notes: boolean): string {
  // -p keeps bash from reading BASH_ENV. A variable of a common name would overwrite the step's.
  return `#!${bash} -p
_shim_name=$0
[ ! -L "$0" ] || _shim_name=$(readlink -f "$0")
_shim_name=\${_shim_name##*/}
${exportsFor(bin)}${notes ? NOTE : ''}exec ${quote(bin)}/"$_shim_name" "$@"
`;
}

/** The variables that the programs in `bin` need, as shell source. */
export function exportsFor(bin: string): string {
  const variables = RUNNER_RULES.flatMap((rules) => Object.entries(rules.programVariables?.(bin) ?? {}));
  return variables.map(([name, value]) => `export ${name}=${quote(value)}\n`).join('');
}
