import type { Login } from './service.ts';

/** All that Firstrun knows of one kind of server. */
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
}
