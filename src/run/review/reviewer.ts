import { join } from 'node:path';
import { scriptsOfReview } from '../../comparison/reviewed.ts';
import type { Reason } from '../../evidence/reason.ts';
import type { Download, InstalledScript, ReviewSummary, Risk, StepScripts } from '../../evidence/record.ts';
import { cacheDirectory } from '../../evidence/store.ts';
import { openTree, type Tree } from '../../files/tree.ts';
import type { Judgement } from '../../plan/allowlist.ts';
import type { PlannedStep } from '../../plan/types.ts';
import { findProgram } from '../../process/programs.ts';
import { publishable, summaryOf } from '../../review/publish.ts';
import { compareRisk } from '../../review/risk.ts';
import type { Review } from '../../review/types.ts';
import { scenarioFor } from '../../scenario/step-scenario.ts';
import type { ScenarioRun } from '../context.ts';
import type { StepNetwork } from '../network.ts';
import { foretellDownloads } from './downloads.ts';
import { SavedEnv } from './saved-env.ts';

const MOST_WARNINGS = 5;
const MOST_COMMANDS = 20;

/** Reviews a scenario's installs, and keeps what the reviews saw. */
export class Reviewer {
  readonly tree: Tree;
  readonly savedEnv: SavedEnv;
  readonly #run: ScenarioRun;
  readonly #commit: string | null;
  readonly #network: StepNetwork;
  /** The latest comes last. */
  #reviewed: StepScripts[] = [];
  readonly #ofProjects = new Map<string, ReviewSummary>();
  readonly #downloads = new Map<string, Download[]>();
  readonly #begun = new Set<string>();
  #recordedRisk: Risk | undefined;

  constructor(run: ScenarioRun, { commit, tree }: { commit: string | null; tree: Tree }, network: StepNetwork) {
    this.tree = tree;
    this.savedEnv = new SavedEnv(tree);
    this.#run = run;
    this.#commit = commit;
    this.#network = network;
  }

  /** Reviews a step that installs, on the tree and HOME as they are now. Says why it must not run, where that is so. */
  async review(step: PlannedStep, judgement: Judgement): Promise<Reason | undefined> {
    const { scenario, redactor, recorder } = this.#run;
    this.#begun.add(step.id);
    const isBlocked = (step.blocked ?? judgement.blocked) !== undefined;
    const review = publishable(await this.#inspect(step, judgement, isBlocked), (text) => redactor.clean(text));
    const { risk, maxRisk, digest, findings, approved } = review;
    const blocks = !isBlocked && !approved && compareRisk(risk, maxRisk) > 0;
    await this.#record(step, review, blocks);
    this.#foretell(step, review);
    if (blocks) {
      const above = findings.filter(({ severity }) => compareRisk(severity, maxRisk) > 0);
      const approvesAnother = scenario.install.approve.length > 0;
      return { code: 'risk-too-high', risk, maxRisk, digest, findings: above, scenario, approvesAnother };
    }
    const advice = approved
      ? '`install.approve` accepts it.'
      : 'To block such an install, set install: { max-risk: medium }';
    const high = findings.filter(({ severity }) => severity === 'high').slice(0, MOST_WARNINGS);
    recorder.notices(
      high.map(({ rule, message, file, line, docs }) => ({
        code: 'review-high-risk',
        level: 'warning',
        message: `High risk (${rule}): ${message}`,
        help: `See ${docs}. ${advice}`,
        place: { file, line },
      })),
    );
    return undefined;
  }

  /** The review may still be going on. */
  hasReviewed(id: string): boolean {
    return this.#begun.has(id);
  }

  foresaw({ package: name, version, event }: InstalledScript): boolean {
    return this.#reviewed.some(({ scripts }) =>
      scripts.some(
        (seen) => seen.package === name && seen.version === version && (seen.event === event || seen.command === null),
      ),
    );
  }

  #foretell(step: PlannedStep, review: Review): void {
    if (step.action === 'rollback') return;
    const policy = this.#network.policyFor({ ...step, action: step.action });
    this.#downloads.set(step.id, foretellDownloads(this.#run, review, policy, this.#network.ledger));
    const downloads = [...this.#downloads.values()].flat();
    if (downloads.length > 0) this.#run.recorder.facts({ downloads });
  }

  async #inspect(step: PlannedStep, { scriptPolicy }: Judgement, isBlocked: boolean): Promise<Review> {
    const { request, runner, scenario, target, folders, halt } = this.#run;
    const [{ reviewInstall }, { openRegistryClient }] = await Promise.all([
      import('../../review/review.ts'),
      import('../../network/client.ts'),
    ]);
    const { ledger } = this.#network;
    const policy = this.#network.policyFor({
      ...step,
      action: 'install',
      registryGroups: step.project?.registryGroups,
    });
    const registry = isBlocked
      ? undefined
      : openRegistryClient({ step: 'review', policy, ledger, upstream: runner.upstream, signal: halt.signal });
    return reviewInstall({
      scenario: scenarioFor(scenario, step),
      step,
      project: step.project,
      command: scriptPolicy?.command ?? step.command,
      repo: target.display,
      commit: this.#commit,
      tree: this.savedEnv.treeWithout(),
      home: openTree(folders.home),
      runner: {
        env: runner.env,
        ask: runner.machine.ask,
        find: (program) => findProgram(program, runner.machine.env),
        cacheDir: cacheDirectory(request.stateDir),
      },
      registry,
      secrets: [...request.secrets.values(), ...this.savedEnv.generatedSecrets()],
    }).finally(() => registry?.close());
  }

  /** The files hold the latest review; the record holds the one that blocked, or else the riskiest. */
  async #record({ id: step, isIndependent }: PlannedStep, review: Review, blocks: boolean): Promise<void> {
    const { scenario, recorder } = this.#run;
    const earlier = this.#reviewed.at(-1)?.step;
    const { storeReview } = await import('./store.ts');
    storeReview(join(recorder.runDir, scenario.name), review, earlier === step ? undefined : earlier);
    this.#reviewed = [...this.#reviewed.filter((one) => one.step !== step), scriptsOfReview(review, this.tree)];
    const leads = blocks || !this.#recordedRisk || compareRisk(review.risk, this.#recordedRisk) > 0;
    if (leads) this.#recordedRisk = review.risk;
    if (isIndependent) this.#ofProjects.set(step, summaryOf(review));
    const reviews = [...this.#ofProjects].map(([id, summary]) => ({
      ...summary,
      step: id,
      name: id === step ? 'review' : `review-${id}`,
    }));
    if (reviews.length > 0) recorder.facts({ reviews });
    recorder.facts({ reviewed: this.#reviewed, review: leads ? summaryOf(review) : undefined });
    if (review.notReviewed.length > 0)
      recorder.stepFacts(step, { notReviewed: review.notReviewed.slice(0, MOST_COMMANDS) });
  }
}
