import type { Socket } from 'node:net';
import type { Login, Service } from './service.ts';

/**
 * All that Firstrun knows of one kind of server. Its scripts are bash, and run in the service's own folder with its
 * programs on PATH. They have `$port`, `$web_port`, `$user`, `$password`, `$database`, `$loopback` (the addresses, with
 * commas between), `$asks_password` and `$is_set_up` (each empty for no), and the entry's `env`.
 */
export interface ServiceType {
  title: string;
  port: number;
  webPort?: number;
  /** Of its URLs. Firstrun writes the first. */
  schemes: string[];
  /** Its container images, without registry or tag. */
  images: string[];
  /** The variables that those images read, by what each sets. */
  variables: Partial<Record<keyof Login | 'rootPassword', string[]>>;
  /** The parts of a login that it has a use for. */
  takes: (keyof Login)[];
  /** What it has where nothing says otherwise. */
  login: Login;
  /** The endings of the init scripts that it can run. */
  initEndings?: string[];
  /** Default: its scheme, login, address and database. */
  url?(usual: URL, service: Service): string;

  /** The server. */
  program: string;
  /** The programs that steps get, and the variables that those alone start with, unless a step sets them. */
  clients: string[];
  clientEnv?: (service: Service, login: Login) => Record<string, string>;
  /** `usual` is the series that is taken where none is named. `finish` is as for a toolchain, and `variant` names it. */
  condaForge?: (service: Service) => { name: string; usual?: string; finish?: string; variant?: string };
  /** Debian's package, and the folder in which that puts the server. */
  debian?: { name: string; folder: string };
  /** Its builds are numbered by date, so a version is not asked for. */
  isUnversioned?: boolean;

  env?: (service: Service, login: Login) => Record<string, string>;
  /** Runs once, before the first start. */
  init?: string;
  /** Becomes the server. It must also come up after it was killed, as a rollback does that. */
  start: string;
  /** Runs each time that it serves without a sandbox, so that a kill leaves nothing of it on the machine. */
  prepareForKill?: string;
  /** Whether it serves, asked in its own protocol. */
  probe(socket: Socket, service: Service, isSetUp: boolean): Promise<boolean>;
  /** Runs once, when it first serves. */
  setUp?(service: Service): string | undefined;
  /** For a server that has no client to do that with. Says whether it must then start anew. */
  setUpOver?(connect: () => Promise<Socket>, service: Service): Promise<boolean>;
  /** Runs the SQL on its standard input, for init scripts. */
  runSql?: string;
}
