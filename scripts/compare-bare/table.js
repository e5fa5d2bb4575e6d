const OUTCOMES = ['agree', 'named denial', 'disagree', 'not compared'];

export function table(results) {
  const rows = results.map((result) => {
    const { title, firstrun, bare } = result;
    const { scenario } = firstrun;
    const managers = (scenario?.projects ?? [scenario]).map((project) => project?.manager ?? '-');
    const verdict = firstrun.timedOut ? 'timed out' : (scenario?.verdict ?? 'error');
    const bareVerdict = bare.steps.find(({ status }) => status !== 'passed')?.status ?? 'passed';
    const ownFailures = failures(scenario?.steps ?? []);
    const why = ownFailures.length === 0 ? (scenario?.code ?? firstrun.error) : scenario.failure?.kind;
    const counts = [scenario?.steps ?? [], bare.steps].map(tests);
    const countsDiffer = !counts.includes('-') && counts[0] !== counts[1];
    return [
      title.replace(/ [\da-f]{7,40}\b/, ''),
      scenario?.commit?.slice(0, 7) ?? '-',
      managers.join(', '),
      withSteps(verdict, ownFailures) + (why ? ` (${why})` : ''),
      bare.steps.length > 0 ? withSteps(bareVerdict, failures(bare.steps)) : '-',
      counts.join(' / '),
      [firstrun.ms, bare.ms ?? 0].map((ms) => Math.round(ms / 1000)).join(' / '),
      [outcome(result), ...(countsDiffer ? ['counts differ'] : []), ...bare.notes].join('; '),
    ];
  });
  const head = ['repository', 'commit', 'managers', 'Firstrun', 'bare', 'tests', 'seconds', 'outcome'];
  const lines = [head, head.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.map((cell) => cell.replace(/[|\p{Cc}]/gu, ' ')).join(' | ')} |`,
  );
  const totals = OUTCOMES.map((name) => `${name}: ${results.filter((result) => outcome(result) === name).length}`);
  const builds = new Set(results.map(({ build }) => build));
  return [...lines, '', `Of ${results.length}, ${totals.join(', ')}. Builds: ${[...builds].join(', ')}.`].join('\n');
}

export function isDisagreement(result) {
  return outcome(result) === 'disagree';
}

function outcome({ firstrun: { scenario, timedOut }, bare }) {
  const bareTimedOut = bare.steps.some(({ status }) => status === 'timed out');
  if (bare.steps.length === 0 || (timedOut && bareTimedOut)) return 'not compared';
  if (timedOut) return 'disagree';
  const [own, others] = [failures(scenario.steps), failures(bare.steps)];
  if (own.length === 0 && scenario.verdict !== 'passed') return 'disagree';
  const ownOnly = own.filter(({ id }) => !others.some((step) => step.id === id));
  // A step that a denial kept Firstrun from reaching may fail in the bare clone.
  const missed = others.filter(({ id }) => scenario.steps.find((step) => step.id === id).status === 'passed');
  if (missed.length > 0) return 'disagree';
  if (ownOnly.length === 0) return own.length === others.length ? 'agree' : 'disagree';
  return ownOnly.every((step) => isNamedDenial(step, scenario)) ? 'named denial' : 'disagree';
}

function failures(steps) {
  return steps.filter(({ status, code, excused }) => status !== 'passed' && code !== 'not-reached' && !excused);
}

/** The report blames its own policy, and says what would allow it. */
function isNamedDenial({ id, code, help }, { failure, network }) {
  if (code === 'denied' || code === 'risk-too-high') return help !== undefined;
  const hasFix = ({ step, decision, grant }) => step === id && decision === 'denied' && grant !== undefined;
  return failure?.kind === 'policy' && network.connections.some(hasFix);
}

function withSteps(verdict, steps) {
  return steps.length > 0 ? `${verdict} at ${steps.map(({ id }) => id).join(', ')}` : verdict;
}

function tests(steps) {
  const counted = steps.flatMap((step) => step.tests ?? []);
  const [passed, failed] = ['passed', 'failed'].map((key) => counted.reduce((sum, count) => sum + count[key], 0));
  if (counted.length === 0) return '-';
  return failed > 0 ? `${passed}+${failed} failed` : String(passed);
}
