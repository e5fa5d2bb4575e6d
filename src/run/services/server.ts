import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../errors/errors.ts';
import type { Reason, ServiceReason } from '../../evidence/reason.ts';
import type { StepLog } from '../../evidence/step-log.ts';
import type { ProcessTree, Sandbox } from '../../sandbox/sandbox.ts';
import { SERVICE_HOST } from '../../services/address.ts';
import type { ServiceType } from '../../services/service-type.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import type { ScenarioRun } from '../context.ts';
import { offlinePolicy } from '../own-command.ts';
import { killTree } from '../stop.ts';
import { resultOfEnding } from '../watchdog/ending.ts';
import type { InitScript } from './init-scripts.ts';
import { programFolders, type SuppliedService } from './supply.ts';
import { imageVariables, scriptVariables } from './variables.ts';

const POLL_MS = 20;
const ANSWER_MS = 5000;
/** How long a server that has stopped answering is given to end. */
const DYING_MS = 3000;

/** One service's processes, from its empty folder until it is stopped. */
export class Server {
  /** Settles if it ends by itself after it has served. */
  readonly died: Promise<ServiceReason>;
  readonly #run: ScenarioRun;
  readonly #sandbox: Sandbox;
  readonly #supplied: SuppliedService;
  readonly #service: Service;
  readonly #type: ServiceType;
  readonly #folder: string;
  readonly #log: StepLog;
  readonly #trees = new Set<ProcessTree>();
  #die: (why: ServiceReason) => void = () => undefined;
  #serving: ProcessTree | undefined;
  #isSetUp = false;
  #isStopped = false;

  constructor(run: ScenarioRun, sandbox: Sandbox, supplied: SuppliedService, folder: string, log: StepLog) {
    this.#run = run;
    this.#sandbox = sandbox;
    this.#supplied = supplied;
    this.#service = supplied.service;
    this.#type = TYPES[supplied.service.type];
    this.#folder = folder;
    this.#log = log;
    this.died = new Promise((resolve) => (this.#die = resolve));
  }

  /** Returns why it does not serve, if so. */
  async start(initScripts: InitScript[]): Promise<ServiceReason | undefined> {
    const { init = '', start } = this.#type;
    const { port, webPort } = this.#service;
    for (const one of webPort ? [port, webPort] : [port]) {
      // Whatever answers there would be taken for it.
      const socket = await this.#connect(one).catch(() => undefined);
      if (socket?.destroy()) return { ...this.#about, code: 'service-port-taken', port: one };
    }
    const cause = (await this.#serve(`${init}\n${start}`)) ?? (await this.#setUp());
    if (cause) return { ...this.#about, code: 'service-not-started', cause };
    for (const { file, script } of initScripts) {
      this.#log.note(`Running ${file}`);
      if (await this.#complete(script, imageVariables(this.#service)))
        return { ...this.#about, code: 'service-init-failed', file };
    }
    return undefined;
  }

  /** Kills it, does `work` on its folder, and starts it again. Returns why it then does not serve, if so. */
  async restart(work?: () => Promise<unknown>): Promise<Reason | undefined> {
    await this.#kill();
    await work?.();
    return this.#serve(this.#type.start);
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.#serving?.signal(signal);
  }

  /** A step can notice a death before the runner does. After this, `died` has settled if it is going to. */
  async check(): Promise<void> {
    if (!(await this.#probe())) await Promise.race([this.died, sleep(DYING_MS, undefined, { ref: false })]);
  }

  /** Its data is thrown away, so there is nothing to shut down for. */
  stop(): Promise<void> {
    this.#isStopped = true;
    return this.#kill();
  }

  get #about(): Pick<ServiceReason, 'service' | 'title'> {
    return { service: this.#service.name, title: this.#type.title };
  }

  async #kill(): Promise<void> {
    this.#serving = undefined;
    await Promise.all([...this.#trees].map(killTree));
  }

  async #serve(script: string): Promise<Reason | undefined> {
    const tree = await this.#launch(script);
    let cause: Reason | undefined;
    const ended = tree.ended.then((ending) => {
      cause = resultOfEnding(ending).why ?? { code: 'exit-code', exitCode: 0 };
      if (this.#serving === tree) this.#die({ ...this.#about, code: 'service-died', cause });
    });
    const isConfined = this.#run.request.isolation === 'enforced';
    // Without a sandbox, another scenario's server can have won the port.
    const isOwn = async (): Promise<boolean> =>
      isConfined || (await tree.listeningPorts()).includes(this.#service.port);
    while (!cause && !((await Promise.race([this.#probe(), ended])) && (await isOwn()))) await sleep(POLL_MS);
    if (cause) return cause;
    this.#serving = tree;
    if (!isConfined && this.#type.prepareForKill) await this.#complete(this.#type.prepareForKill);
    return undefined;
  }

  async #setUp(): Promise<Reason | undefined> {
    const type = this.#type;
    try {
      const mustRestart = await type.setUpOver?.(() => this.#connect(), this.#service);
      this.#isSetUp = true;
      if (mustRestart) return await this.restart();
    } catch (error) {
      return { code: 'error', reason: messageOf(error) };
    }
    const script = type.setUp?.(this.#service);
    return script ? this.#complete(script) : undefined;
  }

  async #complete(script: string, env?: Record<string, string>): Promise<Reason | undefined> {
    return resultOfEnding(await (await this.#launch(script, env)).ended).why;
  }

  async #launch(script: string, env?: Record<string, string>): Promise<ProcessTree> {
    const { scenario } = this.#run;
    const step = `service:${this.#service.name}`;
    const tree = await this.#sandbox.start({
      script,
      directory: '.',
      ownFolder: this.#folder,
      env: { ...env, ...scriptVariables(this.#service, programFolders(this.#supplied, this.#sandbox), this.#isSetUp) },
      maxProcesses: scenario.watchdog.maxProcesses,
      grant: { step, policy: offlinePolicy(scenario), isService: true, onConnection: () => undefined },
      onOutput: (chunk) => this.#log.output(chunk),
    });
    this.#trees.add(tree);
    if (this.#isStopped) tree.signal('SIGKILL');
    const forget = (): void => {
      this.#trees.delete(tree);
      this.#log.flush();
    };
    tree.ended.then(forget, forget);
    return tree;
  }

  async #connect(port: number = this.#service.port): Promise<Socket> {
    return (await this.#sandbox.connect(SERVICE_HOST, port)).on('error', () => undefined);
  }

  async #probe(): Promise<boolean> {
    let socket: Socket | undefined;
    try {
      socket = await this.#connect();
      socket.setTimeout(ANSWER_MS, () => socket?.destroy());
      return await this.#type.probe(socket, this.#service, this.#isSetUp);
    } catch {
      return false;
    } finally {
      // Not destroyed, as a server logs a connection that is reset.
      socket?.resume().end().unref();
    }
  }
}
