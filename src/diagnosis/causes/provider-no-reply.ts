import type { Fix } from '../../evidence/record.ts';
import type { Failed, Finding } from '../rule.ts';

const MOST_ROUTES = 5;
// A step chose both, and a reply's path gives `*` a meaning.
const ROUTE = /^[A-Z]{3,7} \/[\w./:@~%+=-]{0,190}$/;

/** Clients print the fake's 404, which names the route. That outweighs a denial which the step may have survived. */
export function noReplyShown(failed: Failed): Finding | undefined {
  const isShown = (failed.record.providers ?? [])
    .flatMap(({ requests }) => requests)
    .some(
      ({ noReply, method, path }) =>
        noReply && failed.step?.excerpt?.some((line) => line.includes(`${method} ${path}`)),
    );
  return isShown ? providerNoReply(failed) : undefined;
}

/** The step failed after a fake had no reply for it, or for a launched app that it may have called. */
export function providerNoReply({ record, step, reason }: Failed): Finding | undefined {
  const asking = record.steps.filter((one) => one === step || (step && one.action === 'launch')).map(({ id }) => id);
  const unanswered = (record.providers ?? []).flatMap(({ name, requests }) =>
    requests
      .filter((one) => one.noReply && asking.includes(one.step))
      .map(({ method, path }) => ({ name, method, path, isPlain: ROUTE.test(`${method} ${path}`) })),
  );
  // The last is the likeliest to have ended the step.
  const last = unanswered.at(-1);
  if (last === undefined) return undefined;
  const fixes = unanswered.toReversed().map(({ name, method, path, isPlain }): Fix => {
    const reply = isPlain ? `{ method: ${method}, path: "${path}", body: … }` : 'a reply';
    // No keys to merge: only the author knows the body, and an empty one could pass for an answer.
    return { summary: `Add ${reply} to providers.${name}.replies, with the body that the code expects`, grants: false };
  });
  const route = last.isPlain ? `${last.method} ${last.path}` : 'a request';
  return {
    kind: 'policy',
    cause: 'provider-no-reply',
    evidence: `${reason}, after the fake ${last.name} had no reply for ${route}`,
    fixes: [...new Map(fixes.map((fix) => [fix.summary, fix])).values()].slice(0, MOST_ROUTES),
  };
}
