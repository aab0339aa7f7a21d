import { chunk } from '../../base/collections.js';
import { inFolder } from '../../base/paths.js';
import { type Entries, kindOfMode } from '../../repository/source.js';
import { batchOf } from './batch.js';
import { type Client, parsedPlainly, streamed } from './client.js';

// Up to this many folders are each worth a request for all that is under them; more are listed in batches.
const MOST_WHOLE_FOLDERS = 40;
const FOLDERS_PER_QUERY = 100;
const WHAT = "list the repository's files";

interface Folder {
  path: string;
  oid: string;
}

interface Listing {
  entries?: { name: string; type: string; mode: number; oid: string; size: number }[] | null;
  /** Of a commit. */
  tree?: Listing;
}

/** Every file of a commit. GitHub cuts a listing at 100,000 entries or 7 MB, and then it is put together from its folders. */
export async function readTree(client: Client, revision: string): Promise<Entries> {
  const entries: Entries = new Map();
  let folders = [{ path: '', oid: revision }];
  while (folders.length > 0) {
    if (folders.length <= MOST_WHOLE_FOLDERS) {
      const cut = await Promise.all(folders.map((folder) => addWhole(client, folder, entries)));
      folders = cut.flat();
    }
    const within = await Promise.all(chunk(folders, FOLDERS_PER_QUERY).map((group) => addOneLevel(client, group, entries)));
    folders = within.flat();
  }
  return entries;
}

/** Returns the folder if its listing was cut. */
async function addWhole(client: Client, folder: Folder, entries: Entries): Promise<Folder[]> {
  const { tree, truncated, sha } = await client.ask(WHAT, async (octokit, call) => {
    const { data } = await parsedPlainly(octokit.rest.git.getTree({ ...streamed(call), tree_sha: folder.oid, recursive: '1' }));
    return Array.isArray(data.tree) ? data : undefined;
  });
  if (truncated) return [{ ...folder, oid: sha }];
  for (const { path, mode, type, sha: oid, size = 0 } of tree) {
    if (type !== 'tree') entries.set(inFolder(folder.path, path), { kind: kindOfMode(mode), size, oid });
  }
  return [];
}

/** Returns the folders within. */
async function addOneLevel(client: Client, folders: Folder[], entries: Entries): Promise<Folder[]> {
  // Given a commit, the REST listing may echo the commit's id rather than its tree's.
  const oids = folders.map(({ oid }) => oid);
  const batch = batchOf(
    oids,
    'GitObjectID!',
    (oid) => `object(oid: ${oid}) { ...listing ... on Commit { tree { ...listing } } }`,
  );
  const query = `query Folders($owner: String!, $repo: String!, ${batch.parameters}) {
    repository(owner: $owner, name: $repo) { ${batch.fields} }
  }
  fragment listing on Tree { entries { name type mode oid size } }`;
  const listings = await client.ask(WHAT, async (octokit, call) => {
    const answer = await octokit.graphql<{ repository: Record<string, Listing | null> }>(query, { ...call, ...batch.variables });
    const objects = batch.answersIn(answer.repository);
    const found = folders.flatMap(({ path }, index) => {
      const object = objects[index];
      const listed = (object?.tree ?? object)?.entries;
      return listed ? [listed.map((entry) => ({ ...entry, path: inFolder(path, entry.name) }))] : [];
    });
    return found.length === folders.length ? found.flat() : undefined;
  });
  for (const { path, type, mode, oid, size } of listings) {
    if (type !== 'tree') entries.set(path, { kind: kindOfMode(mode.toString(8)), size, oid });
  }
  return listings.filter(({ type }) => type === 'tree');
}
