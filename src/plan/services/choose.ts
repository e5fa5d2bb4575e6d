import type { Notice, NotProved } from '../../evidence/record.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import type { Plan } from '../types.ts';

export interface ChosenServices {
  services: Service[];
  proposed: Service[];
  /** What the repository asks for, and cannot be started. */
  missing: NotProved[];
  notices: Notice[];
}

/** The services of a scenario whose projects lie in `folders`. */
export function chooseServices(
  scenario: Scenario,
  _tree: Tree,
  _folders: string[],
  draft: Pick<Plan, 'refusal'>,
): ChosenServices {
  const wanted = Array.isArray(scenario.services) && !draft.refusal ? scenario.services : [];
  const services = wanted.map(
    (one): Service => ({ ...one, port: one.port ?? TYPES[one.type].port, origin: 'scenario' }),
  );
  return { services, proposed: [], missing: [], notices: [] };
}
