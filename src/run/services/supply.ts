import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Toolchain } from '../../ecosystems/toolchain.ts';
import { messageOf, UserError } from '../../errors/errors.ts';
import type { ServiceReason } from '../../evidence/reason.ts';
import type { Notice, ServiceRecord } from '../../evidence/record.ts';
import { type StoredTool, StoreFull } from '../../evidence/tool-store.ts';
import { namesIn } from '../../files/paths.ts';
import { meets, type Need } from '../../machine/needs.ts';
import { NoSuchVersion } from '../../machine/pick-version.ts';
import type { Ledger } from '../../network/ledger.ts';
import type { Plan } from '../../plan/types.ts';
import { findProgram, isProgram } from '../../process/programs.ts';
import { word } from '../../report/reasons.ts';
import { openMachine } from '../../sandbox/runner.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import type { ScenarioRun } from '../context.ts';
import { obtainTool } from '../machine/stored-tool.ts';

/** A service, with the programs that it runs on or the reason why it has none. */
export interface SuppliedService {
  service: Service;
  record: ServiceRecord;
  stored?: StoredTool;
  /** The stored version is not the one that was asked for. */
  isNearest?: boolean;
  /** Where the runner's own programs are used. */
  runnerFolders?: string[];
  lack?: ServiceReason;
}

/** Fetches the services' programs, side by side. Where that cannot be done, the runner's are used if they fit. */
export async function supplyServices(run: ScenarioRun, ledger: Ledger, plan: Plan): Promise<SuppliedService[]> {
  const wanted = plan.steps.flatMap(({ services = [], blocked }) => (blocked ? [] : services));
  const services = plan.services.filter(({ name }) => wanted.includes(name));
  if (services.length === 0) return [];
  // All are waited for, so that none goes on fetching after the scenario has ended.
  const results = await Promise.allSettled(services.map((service) => supply(run, ledger, service)));
  const supplied = results.map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
  run.recorder.facts({ services: supplied.map(({ record }) => record) });
  run.recorder.notices(supplied.flatMap((one) => noticesOf(one, run.request.mode)));
  return supplied;
}

/** The folders of its programs, as the sandbox has them. The last holds the clients. */
export function programFolders({ stored, runnerFolders = [] }: SuppliedService, { toolStoreDir }: Sandbox): string[] {
  return stored ? [join(toolStoreDir, stored.folder, 'prefix', 'bin')] : runnerFolders;
}

async function supply(run: ScenarioRun, ledger: Ledger, service: Service): Promise<SuppliedService> {
  const { scenario, halt, toolSources } = run;
  const { name, type, version = null, port, origin, place } = service;
  const { title, debian } = TYPES[type];
  const record: ServiceRecord = { name, type, version, port, origin, place };
  const need = needOf(service);
  const orRunners = async (lack: ServiceReason): Promise<SuppliedService> => {
    const own = await findOnRunner(run, need, service);
    if (own === undefined) return { service, record, lack };
    return { service, record: { ...record, version: own.version, source: 'runner' }, runnerFolders: own.folders };
  };
  const about = { service: name, title };
  if (!need.toolchain.condaForge || !toolSources.includes('conda-forge'))
    return orRunners({ code: 'service-no-build', ...about, debian: debian?.name });
  if (!scenario.allow.includes('install') || scenario.toolchains === 'runner')
    return orRunners({ code: 'service-fetch-not-allowed', ...about });
  try {
    const stored = await obtainTool(run, ledger, need);
    const how = stored
      ? ({ version: stored.version, fetch: stored.fetched && 'done' } as const)
      : ({ fetch: 'planned' } as const);
    const isNearest = stored && !meets(stored.version, need.pins);
    return { service, stored, isNearest, record: { ...record, source: 'conda-forge', ...how } };
  } catch (error) {
    halt.signal.throwIfAborted();
    const supplied = await orRunners({ code: 'service-not-fetched', ...about, message: messageOf(error) });
    if (supplied.lack && error instanceof StoreFull) throw error;
    if (supplied.lack && error instanceof NoSuchVersion && error.offered.length > 0)
      throw unknownVersion(service, error);
    return supplied;
  }
}

function needOf(service: Service): Need {
  const { type, version, origin, place = { file: 'the scenario' } } = service;
  const { title, program, condaForge, isUnversioned } = TYPES[type];
  const { name, usual = '*', finish = '', variant } = condaForge?.(service) ?? {};
  const toolchain: Toolchain = {
    name: [type, variant, 'server'].filter(Boolean).join('-'),
    title,
    neededBy: [],
    program,
    isUnversioned,
    usual: () => usual,
    condaForge: name ? { id: `conda:${name}`, finish: `${finish}\nln -sf ../prefix/bin/${program} bin/` } : undefined,
  };
  const pins = version && !isUnversioned ? [{ written: version, range: version, place }] : [];
  // Foreign, as not every server can tell its version without starting.
  return {
    toolchain,
    pins,
    overruled: [],
    isEssential: true,
    isForeign: true,
    standIn: origin === 'scenario' ? 'none' : 'any',
  };
}

async function findOnRunner(
  { runner: { machine } }: ScenarioRun,
  { pins }: Need,
  { type }: Service,
): Promise<{ version: string; folders: string[] } | undefined> {
  const { program, debian } = TYPES[type];
  if (debian === undefined) return undefined;
  const [above = '', below] = debian.folder.split('*');
  const packaged = below
    ? namesIn(above).map((version) => join(above, version, below, program))
    : [join(above, program)];
  for (const path of [findProgram(program, machine.env) ?? [], packaged.filter(isProgram).reverse()].flat()) {
    // The clients lie beside the server itself, not beside a link to it.
    const folder = dirname(realpathSync(path));
    const version = /\d+(?:\.\d+)+/.exec(
      await openMachine({ ...machine.env, PATH: folder }).ask(program, ['--version']),
    )?.[0];
    if (version && meets(version, pins))
      return { version, folders: basename(folder) === 'sbin' ? [folder, join(folder, '../bin')] : [folder] };
  }
  return undefined;
}

function unknownVersion({ name, type, version, place }: Service, { offered }: NoSuchVersion): UserError {
  const newest = offered.filter((one) => one === offered.find((other) => other.split('.')[0] === one.split('.')[0]));
  const message = `The service ${name} asks for ${TYPES[type].title} ${version}, which conda-forge does not have.`;
  return new UserError(
    'bad-scenario',
    message,
    `Name a major version. The newest of each: ${newest.join(', ')}.`,
    place,
  );
}

function noticesOf({ service, stored, isNearest, lack }: SuppliedService, mode: string): Notice[] {
  const { name, type, version, place } = service;
  if (lack && mode === 'plan') {
    const { code, reason, help } = word(lack);
    return [{ code, level: 'warning', message: `A run would stop, as ${reason}.`, help, place }];
  }
  if (!stored || !isNearest) return [];
  const message = `The service ${name} asks for ${TYPES[type].title} ${version}, which conda-forge lacks. It gets the nearest, ${stored.version}.`;
  return [{ code: 'nearest-version', level: 'warning', message, place }];
}
