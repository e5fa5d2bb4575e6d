import type { Notice, NotProved } from '../../evidence/record.ts';
import { checkCount } from '../../files/limits.ts';
import { claimId } from '../../scenario/step-ids.ts';
import { MAX_SERVICES, type Service } from '../../services/service.ts';
import type { PlannedStep } from '../types.ts';
import type { Command } from './command.ts';
import type { Means } from './doubts.ts';
import { quoted } from './notices.ts';
import { needsContainers } from './obstacles.ts';
import type { Reading } from './read.ts';
import { isStep, onlyManages, type Startup } from './startups.ts';

/** What becomes of a README's commands that need containers. */
export interface ContainerPlan {
  steps: Map<Startup, PlannedStep>;
  services: Service[];
  /** The commands for which no warning is due that they do not run. */
  handled: Set<Command>;
  missing: NotProved[];
  notices: Notice[];
}

export function planContainers(readings: Reading[], directory: string, means: Means): ContainerPlan {
  const plan: ContainerPlan = { steps: new Map(), services: [], handled: new Set(), missing: [], notices: [] };
  for (const { file, startups, instructions } of means.mayStart ? readings : []) {
    for (const startup of startups) {
      const isFollowed = instructions.some(({ command }) => startup.followers.has(command));
      if (isFollowed || !isStep(startup)) addStartup(plan, startup, file, directory);
      // No step is left to use its services, but the reason for that must show.
      else if (startup.notStarted.length > 0) addStartup(plan, { ...startup, services: [] }, file, directory);
    }
  }
  const hasSteps = plan.steps.size > 0;
  for (const { file, omitted, startups } of readings) {
    for (const one of hasSteps ? omitted.filter(needsContainers).filter(onlyManages) : [])
      one.omitted = { reason: 'it only manages containers' };
    const command = omitted.find((one) => needsContainers(one) && !plan.handled.has(one));
    if (command === undefined) continue;
    const names = [...new Set(startups.flatMap(({ services }) => services.map(({ name }) => name)))];
    const isOffered = names.length > 0 && !means.mayStart && !means.hasServices;
    const remedy = isOffered ? `. Where \`service\` is allowed, Firstrun itself starts ${names.join(', ')}` : '';
    const message = `${quoted([command])} (${file}:${command.line}) was not run: ${command.omitted?.reason}${remedy}`;
    // A pass must say that the containers of a setup were not started.
    plan.missing.push({
      action: 'service',
      code: means.mayStart ? 'service-not-started' : 'no-step',
      directory,
      message,
    });
  }
  return plan;
}

function addStartup(plan: ContainerPlan, startup: Startup, file: string, directory: string): void {
  const { typed, fault } = startup;
  const { text, line } = typed.command;
  const place = { file, line };
  const leaveOut = (message: string, help?: string): void => {
    plan.missing.push({ action: 'service', code: 'service-not-started', directory, message });
    plan.notices.push({
      code: 'readme-not-run',
      level: 'warning',
      message: `${file}:${line}: ${message}.`,
      help,
      place,
    });
  };
  plan.handled.add(typed.command);
  if (fault && !isStep(startup)) return leaveOut(`${quoted([typed.command])} is not run: ${fault.message}`, fault.help);
  for (const { name, reason, place: own } of startup.notStarted)
    leaveOut(`${name} (${own.file}:${own.line}) is not started: ${reason}`);

  const names = startup.services.flatMap((service) => {
    const rival = plan.services.find((one) => portsOf(one).some((port) => portsOf(service).includes(port)));
    if (rival && isSame(rival, service)) return [];
    if (rival) leaveOut(`${service.name} is not started: ${rival.name} has its port`);
    if (rival) return [];
    const name = claimId(service.name, new Set(plan.services.map((one) => one.name)));
    checkCount(file, plan.services.push({ ...service, name }), MAX_SERVICES, 'services to start');
    return name;
  });
  if (names.length === 0 && startup.services.length > 0) {
    typed.command.omitted = { reason: 'an earlier command starts a server on that port' };
    plan.handled.delete(typed.command);
  }
  if (names.length === 0 && !fault) return;
  plan.steps.set(startup, {
    id: claimId('service', new Set([...plan.steps.values()].map(({ id }) => id))),
    action: 'service',
    command: text,
    directory: typed.directory,
    services: names,
    detected: false,
    place,
    fault,
    readme: { text, reliesOn: [], computed: [] },
  });
  if (fault) return;
  const message = `${file}:${line}: for ${quoted([typed.command])}, Firstrun itself, and not Docker, starts: ${names.join(', ')}.`;
  plan.notices.push({ code: 'compose-not-docker', level: 'info', message, place }, ...startup.notices);
  for (const { name, port, place: own } of startup.services.filter(({ isUnpublished }) => isUnpublished)) {
    plan.notices.push({
      code: 'port-not-published',
      level: 'warning',
      message: `${name} publishes no port. The steps reach it at localhost:${port}, and with Docker a newcomer would not.`,
      help: 'If the setup needs it outside the containers, publish its port.',
      place: own,
    });
  }
}

function portsOf({ port, webPort }: Service): number[] {
  return webPort === undefined ? [port] : [port, webPort];
}

function isSame(one: Service, other: Service): boolean {
  return one.place?.file === other.place?.file && one.place?.line === other.place?.line;
}
