import { type ClientOptions, makeClient, type Repository } from './client.ts';
import { explain } from './failure.ts';

/** The commit into which `merge` merged `head`. Undefined where it is no such merge. */
export async function mergedInto(
  repo: Repository,
  { merge, head }: { merge: string; head: string },
  options: ClientOptions,
): Promise<string | undefined> {
  const { octokit, route } = makeClient(repo, options);
  try {
    const [first, second] = (await octokit.git.getCommit({ ...route, commit_sha: merge })).data.parents;
    return second?.sha === head ? first?.sha : undefined;
  } catch (error) {
    throw explain(error, repo, 'read a commit', 'contents: read');
  }
}

/** The commit at which `head` left `base`. */
export async function branchPoint(
  repo: Repository,
  { base, head }: { base: string; head: string },
  options: ClientOptions,
): Promise<string> {
  const { octokit, route } = makeClient(repo, options);
  try {
    const basehead = `${base}...${head}`;
    const { data } = await octokit.repos.compareCommitsWithBasehead({ ...route, basehead, per_page: 1 });
    return data.merge_base_commit.sha;
  } catch (error) {
    throw explain(error, repo, 'compare two commits', 'contents: read');
  }
}
