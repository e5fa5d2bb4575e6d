import type { Project } from '../ecosystems/project.ts';
import type { Place, UserError } from '../errors/errors.ts';
import type { Notice, NotProved } from '../evidence/record.ts';
import type { StepAction, StepResources, StepSettings } from '../scenario/scenario.ts';
import type { Service } from '../services/service.ts';
import type { Reliance } from './readme/terminal.ts';

export interface Plan {
  /** Those that its steps are for. */
  projects: PlannedProject[];
  steps: PlannedStep[];
  /** Those that its `service` steps start. */
  services: Service[];
  /** Without a `services` key: those that the repository's files ask for, whether or not `service` is allowed. */
  proposedServices: Service[];
  notices: Notice[];
  /** Notices about what it does not use. `plan` shows them, and a run does not. */
  hints: Notice[];
  /** The actions that it has no step for, and so cannot prove. */
  missing: NotProved[];
  /** Why there are no steps. */
  refusal?: Blocked;
  /** With `steps: readme`: the README's own `git clone`, where it has one. */
  clone?: ReadmeClone;
}

export interface PlannedProject extends Project {
  directory: string;
  /** The one that marks it. */
  file: string;
}

export interface ReadmeClone {
  place: Place;
  hasSubmodules: boolean;
  isShallow: boolean;
}

/** What the repository is called, by which its README's `git clone` is known. */
export interface TargetName {
  name: string;
  slug?: string;
}

export interface Blocked {
  /** Evidence stores it, so a code is never renamed. */
  code: 'not-allowed' | 'no-command' | 'no-steps' | 'script-policy' | 'risk-too-high' | 'follows-blocked';
  reason: string;
  help?: string;
}

export interface PlannedStep extends StepResources, StepSettings {
  id: string;
  action: StepAction;
  /** Null for env-save and service, and where nothing was detected. */
  command: string | null;
  /** The working directory, from the repository's root. */
  directory: string;
  /** The project whose manager, review and cache it uses. */
  project?: PlannedProject;
  /** It has a detected command of one project among several, so another project's failure does not stop it. */
  isIndependent?: boolean;
  /** The scenario gives its command. */
  isWritten?: boolean;
  /** The host groups that it gets without the scenario's asking. */
  registryGroups?: string[];
  /** Why it fails without running: its project's files cannot be understood. */
  fault?: UserError;
  /** For a service step: the names of the services that it waits for. A README's step starts them only then. */
  services?: string[];
  /** The scenario has no `steps`. */
  detected: boolean;
  timeoutMs?: number;
  ready?: string;
  stdin?: string;
  place?: Place;
  blocked?: Blocked;
  /** Its being blocked leaves the verdict alone. Default: where it is detected and not allowed. */
  excused?: boolean;
  readme?: {
    /** As the README has it. `command` starts with the lines that are carried on. */
    text: string;
    reliesOn: Reliance[];
    /** The carried lines that would give another value each time, such as `export KEY=$(openssl rand -hex 8)`. */
    computed: { line: number; text: string }[];
    /** For a launch: it may be no server, so ending well is a pass too. */
    mayEnd?: boolean;
    /** For env-save: the template that it fills, in place of running the copy. */
    template?: string;
  };
}
