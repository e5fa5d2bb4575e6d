import type { CallToolResult, McpServer, ServerContext } from '@modelcontextprotocol/server';
import picocolors from 'picocolors';
import * as z from 'zod';
import { UserError } from '../../errors/errors.ts';
import { reportText } from '../../report/text.ts';
import type { RunRequest } from '../../run/request.ts';
import type { OpenRun } from '../open-run.ts';
import { findLog } from '../report.ts';
import { readReviews } from '../review.ts';
import { withProgress } from './progress.ts';
import { errorResult, MAX_PAGE_BYTES, pagedResult } from './result.ts';
import type { RunCall, Session } from './session.ts';
import { summarise } from './summary.ts';

const word = z.string().min(1).max(2000);
const runId = word.optional().describe("A run's id, or its start. Default: the latest run.");
const offset = z.int().min(0).optional().describe("The byte to start at: an earlier result's page.nextOffset.");
const runCall = {
  repo: word.optional().describe("owner/name, a URL or a path. Default: the scenario's, or the project's last commit."),
  ref: word.optional().describe('A branch, tag or commit.'),
  dirty: z.boolean().optional().describe('Try the uncommitted work of a local repository, less what git ignores.'),
  file: word.optional().describe("A scenario file in the project. Default: the project's own, or detected steps."),
  config: z
    .string()
    .optional()
    .describe("A scenario file's text, in place of `file`: `scenarios: { NAME: { … } }`. A fix's keys go under NAME."),
  scenario: word.optional().describe('Only the scenario of this name.'),
  require: z.array(word).optional().describe('Fail unless these actions, such as install and test, are proved.'),
};

/** Each schema is strict, so that a call which asks for more than it can have is refused, and not run without it. */
export function registerTools(server: McpServer, session: Session): void {
  const add = <Shape extends z.ZodRawShape>(
    name: string,
    description: string,
    shape: Shape,
    answer: (call: z.output<z.ZodObject<Shape>>, context: ServerContext) => CallToolResult | Promise<CallToolResult>,
  ): void => {
    const inputSchema: z.ZodType = z.strictObject(shape);
    const annotations = { readOnlyHint: name !== 'run', openWorldHint: 'repo' in shape };
    server.registerTool(name, { description, inputSchema, annotations }, async (call, context) => {
      try {
        return await answer(call as z.output<z.ZodObject<Shape>>, context);
      } catch (error) {
        return errorResult(error);
      }
    });
  };
  const start = (mode: RunRequest['mode'], call: RunCall, context: ServerContext): Promise<OpenRun> =>
    withProgress(context, (emit) => session.start(mode, call, context.mcpReq.signal, emit));
  const allowed = session.ceiling.allow.join(', ') || 'none, as the server was started without --allow';

  add('plan', 'Clone a repository and show what a run would do. None of its code runs.', runCall, async (...call) =>
    reportOf(await start('plan', ...call), 0),
  );
  add(
    'review',
    "Show what a repository's install would run and fetch, and its risk. None of its code runs.",
    { ...runCall, runId: word.optional().describe('Read the review of this plan or run, and plan nothing.'), offset },
    async ({ runId: id, offset: from = 0, ...call }, context) => {
      if (id !== undefined && Object.keys(call).length > 0)
        throw new UserError('usage', 'The call has both `runId` and what to plan.', 'Drop one of them.');
      const run = id === undefined ? await start('plan', call, context) : session.open(id);
      return pagedResult(summarise(run.record), readReviews(run, 'md').join('\n'), from);
    },
  );
  add(
    'run',
    `Clone a repository afresh and run its setup in a sandbox. Gives the verdict, a failure's cause, and fixes. The actions that may run: ${allowed}.`,
    runCall,
    async (...call) => reportOf(await start('run', ...call), 0),
  );
  add('report', 'Show the verdict, cause, fixes and steps of an earlier run.', { runId, offset }, (call) =>
    reportOf(session.open(call.runId), call.offset ?? 0),
  );
  add(
    'log',
    `Read a step's log: without an offset, its last ${MAX_PAGE_BYTES} bytes.`,
    { runId, step: word.describe("A step's id or service:NAME, after SCENARIO/ where several have it."), offset },
    (call) => {
      const run = session.open(call.runId);
      const { text, ...facts } = findLog(run, call.step);
      return pagedResult({ runId: run.record.runId, ...facts }, text, call.offset);
    },
  );
}

function reportOf({ record, shownDir }: OpenRun, from: number): CallToolResult {
  return pagedResult(summarise(record), reportText(record, shownDir, picocolors.createColors(false)).join('\n'), from);
}
