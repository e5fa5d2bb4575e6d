import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from './loopback.ts';

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const ALL = { actions: 'write', contents: 'read', 'pull-requests': 'write' };
const BOT = { id: 41_898_282, login: 'github-actions[bot]', type: 'Bot' };
const TOO_LONG = { status: 422, body: { message: 'Validation Failed' } };

/**
 * GitHub's REST API for one private repository, and the storage that its downloads lead to, on another origin.
 * A further area of the API is one more list of routes: `[method, path, permission, handler]`.
 */
export async function startGitHubApi({ slug = 'acme/app', token = 'stand-in-token' } = {}) {
  const fresh = () => ({
    artifacts: new Map(),
    runs: new Map(),
    pulls: new Map(),
    commits: new Map(),
    comments: [],
    permissions: ALL,
    troubles: [],
    lastId: 0,
  });
  let state = fresh();
  const requests = [];
  const downloads = [];

  const storage = await listenOnLoopback(
    createServer((request, response) => {
      downloads.push({ authorization: request.headers.authorization });
      const zip = state.artifacts.get(Number(request.url.slice(1)))?.zip;
      response.writeHead(zip ? 200 : 404, { 'content-type': 'application/zip' }).end(zip);
    }),
  );

  const listed = (url, wanted) => {
    // No order is promised, so this one is neither by id nor by date.
    const place = ({ id }) => (id * 7919) % 10_007;
    const all = [...state.artifacts.values()].map(({ item }) => item).filter(wanted);
    const { items, headers } = paged(
      url,
      all.sort((a, b) => place(a) - place(b)),
    );
    return { headers, body: { total_count: all.length, artifacts: items } };
  };
  const inRun = (answer) => (id, url) => (state.runs.has(id) ? answer(id, url) : NOT_FOUND);
  const download = (id) => {
    const artifact = state.artifacts.get(id);
    if (artifact?.item.expired) return { status: 410, body: { message: 'Artifact has expired' } };
    return artifact ? { status: 302, headers: { location: `${storage.url}/${id}` } } : NOT_FOUND;
  };
  const listRuns = (_, url) => {
    const all = [...state.runs.values()].filter(({ head_sha }) => head_sha === url.searchParams.get('head_sha'));
    const { items, headers } = paged(url, all);
    return { headers, body: { total_count: all.length, workflow_runs: items } };
  };
  const readCommit = (_, url) => {
    const parents = state.commits.get(url.pathname.split('/').at(-1));
    return parents ? { body: { parents: parents.map((sha) => ({ sha })) } } : NOT_FOUND;
  };
  const ancestors = (sha) => [sha, ...(state.commits.get(sha) ?? []).flatMap(ancestors)];
  const compare = (_, url) => {
    const [base, head] = url.pathname.split('/').at(-1).split('...').map(ancestors);
    const sha = head.find((one) => base.includes(one));
    return sha ? { body: { merge_base_commit: { sha } } } : NOT_FOUND;
  };
  const inPull = (answer) => (id, url, body) => (state.pulls.has(id) ? answer(id, url, body) : NOT_FOUND);
  const listComments = (pull, url) => {
    const { items, headers } = paged(
      url,
      state.comments.filter((one) => one.pull === pull),
    );
    return { headers, body: items };
  };
  const addComment = (pull, body, user = BOT) => {
    state.comments.push({ id: ++state.lastId, pull, body, user });
    return state.comments.at(-1);
  };
  const withBody = (answer) => (id, _, json) => {
    const { body } = JSON.parse(json);
    return body.length > 65_536 ? TOO_LONG : answer(id, body);
  };
  // Write access is enough to edit anybody's comment.
  const editComment = (id, body) => {
    const comment = state.comments.find((one) => one.id === id);
    return comment ? { body: Object.assign(comment, { body }) } : NOT_FOUND;
  };
  const deleteComment = (id) => {
    const { length } = state.comments;
    state.comments = state.comments.filter((one) => one.id !== id);
    return state.comments.length < length ? { status: 204 } : NOT_FOUND;
  };
  const routes = [
    ['GET', 'actions/runs', 'actions', listRuns],
    ['GET', 'git/commits/SHA', 'contents', readCommit],
    ['GET', 'compare/SHA...SHA', 'contents', compare],
    ['GET', 'pulls/ID', 'pull-requests', inPull((id) => ({ body: { head: { sha: state.pulls.get(id) } } }))],
    ['GET', 'issues/ID/comments', 'pull-requests', inPull(listComments)],
    [
      'POST',
      'issues/ID/comments',
      'pull-requests',
      inPull(withBody((id, body) => ({ status: 201, body: addComment(id, body) }))),
    ],
    ['PATCH', 'issues/comments/ID', 'pull-requests', withBody(editComment)],
    ['DELETE', 'issues/comments/ID', 'pull-requests', deleteComment],
    ['GET', 'actions/artifacts', 'actions', (_, url) => listed(url, () => true)],
    ['GET', 'actions/runs/ID', 'actions', inRun((id) => ({ body: state.runs.get(id) }))],
    [
      'GET',
      'actions/runs/ID/artifacts',
      'actions',
      inRun((id, url) => listed(url, (one) => one.workflow_run.id === id)),
    ],
    ['GET', 'actions/artifacts/ID/zip', 'actions', download],
    ['DELETE', 'actions/artifacts/ID', 'actions', (id) => (state.artifacts.delete(id) ? { status: 204 } : NOT_FOUND)],
  ];

  function answer({ method, headers }, url, body) {
    if (headers.authorization && headers.authorization.split(' ')[1] !== token) {
      return { status: 401, body: { message: 'Bad credentials' } };
    }
    if (headers.authorization && url.pathname === '/graphql' && /viewer\s*{\s*databaseId/.test(body)) {
      return { body: { data: { viewer: { databaseId: BOT.id } } } };
    }
    const prefix = `/repos/${slug}/`;
    if (!headers.authorization || !url.pathname.startsWith(prefix)) return NOT_FOUND;
    const path = url.pathname.slice(prefix.length);
    const id = Number(/\/(\d+)/.exec(path)?.[1]);
    const [, , area, handle] =
      routes.find(
        ([verb, shape]) => verb === method && shape === path.replace(/[\da-f]{40}/g, 'SHA').replace(/\/\d+/, '/ID'),
      ) ?? [];
    if (!handle) return NOT_FOUND;
    if (state.uploads && /^actions\/runs\/\d+$/.test(path)) takeUploads();
    const trouble = state.troubles.find((one) => one.method === method && one.times > 0 && one.after-- <= 0);
    if (trouble) trouble.times -= 1;
    if (trouble?.kind === 'deleted-meanwhile') state.artifacts.delete(id);
    else if (trouble?.kind === 'expired-meanwhile') state.artifacts.get(id).item.expired = true;
    else if (trouble) return troubled(trouble);
    if (!(method === 'GET' ? ['read', 'write'] : ['write']).includes(state.permissions[area])) {
      return { status: 403, body: { message: 'Resource not accessible by integration' } };
    }
    return handle(id, url, body);
  }

  const api = await listenOnLoopback(
    createServer(async (request, response) => {
      const url = new URL(request.url, api.url);
      const { status = 200, headers = {}, body, raw } = answer(request, url, await text(request));
      requests.push({ method: request.method, path: url.pathname, status });
      const type = body || raw ? { 'content-type': 'application/json; charset=utf-8' } : {};
      response.writeHead(status, { ...type, ...headers }).end(raw ?? JSON.stringify(body));
    }),
  );

  const addRun = (id, fields = {}) => {
    state.runs.set(Number(id), { id: Number(id), run_attempt: 1, conclusion: 'success', ...fields });
  };
  /** `zip` is bytes, or base64. The workflow run is the one in the name. */
  function addArtifact({ name, zip = '', bytes, ageDays = 0, expired = false }) {
    const content = Buffer.from(zip, 'base64');
    const run = Number(/\d+/.exec(name)?.[0] ?? 1);
    if (!state.runs.has(run)) addRun(run);
    const id = ++state.lastId;
    const created = ageDays === null ? null : new Date(Date.now() - ageDays * 86_400_000).toISOString();
    const dates = { created_at: created, expires_at: expired ? '2026-01-08T00:00:00Z' : null };
    const item = { id, name, size_in_bytes: bytes ?? content.length, expired, ...dates, workflow_run: { id: run } };
    state.artifacts.set(id, { item, zip: content });
  }
  function takeUploads() {
    for (const path of readdirSync(state.uploads, { recursive: true }).filter((one) => one.endsWith('.zip'))) {
      const name = basename(path, '.zip');
      const known = [...state.artifacts.values()].some(({ item }) => item.name === name);
      if (!known) addArtifact({ name, zip: readFileSync(join(state.uploads, path)) });
    }
  }
  return {
    url: api.url,
    port: api.port,
    repo: { slug, token, apiUrl: api.url },
    requests,
    downloads,
    addRun,
    addComment,
    comments: () => state.comments,
    addCommit: (sha, parents) => void state.commits.set(sha, parents),
    /** Opens the pull request, or pushes to it. */
    setHead: (pull, sha) => void state.pulls.set(pull, sha),
    addArtifact,
    /** Takes in what act's artifact server stores, so that a later job of the same workflow run finds it. */
    serveUploads(folder) {
      state.uploads = folder;
    },
    names: () => [...state.artifacts.values()].map(({ item }) => item.name),
    permit(permissions) {
      state.permissions = permissions;
    },
    /** After `after` requests with `method`, the next `times` meet the trouble `kind`. */
    trouble(trouble) {
      state.troubles.push({ after: 0, times: 1, ...trouble });
    },
    reset() {
      state = fresh();
      requests.length = 0;
      downloads.length = 0;
    },
    close: () => Promise.all([api.close(), storage.close()]),
  };
}

function paged(url, all) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const last = Math.ceil(all.length / size);
  const link = (number, rel) => `<${url.origin}${url.pathname}?per_page=${size}&page=${number}>; rel="${rel}"`;
  const links = [
    ...(page > 1 ? [link(page - 1, 'prev')] : []),
    ...(page < last ? [link(page + 1, 'next'), link(last, 'last')] : []),
  ];
  return {
    items: all.slice((page - 1) * size, page * size),
    headers: links.length > 0 ? { link: links.join(', ') } : {},
  };
}

function troubled({ kind, seconds, status = 403 }) {
  const reset = Math.floor(Date.now() / 1000) + seconds;
  return {
    'primary-limit': {
      status,
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
      body: { message: 'API rate limit exceeded for installation.' },
    },
    'secondary-limit': {
      status,
      headers: seconds ? { 'retry-after': seconds } : {},
      body: { message: 'You have exceeded a secondary rate limit.' },
    },
    'unworded-limit': { status, headers: seconds ? { 'retry-after': seconds } : {}, body: { message: 'Slow down.' } },
    outage: { status: 502, body: { message: 'Server Error' } },
    'cut-off': { raw: '{"total_count":3,"artifacts":[' },
  }[kind];
}
