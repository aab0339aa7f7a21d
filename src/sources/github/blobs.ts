import { unique } from '../../base/collections.js';
import { count, quote } from '../../base/text.js';
import { hasFileName } from '../../repository/file-kinds.js';
import {
  type Content,
  contentOf,
  type FileAt,
  isBinary,
  MAX_FILE_BYTES,
  MISSING,
  SNIFFED_BYTES,
} from '../../repository/source.js';
import { batchOf } from './batch.js';
import { type Client, started, streamed } from './client.js';

// A query has 10 seconds, so many small ones in parallel are safer and faster than one.
const FILES_PER_QUERY = 40;
const BYTES_PER_QUERY = 2_000_000;
// GraphQL cuts a text here; REST does not, and costs a request for each file.
const MOST_QUERIED_BYTES = 512_000;
// So that a folder of binaries cannot use up the rate limit.
const MOST_SNIFFED_FILES = 50;

export const BLOB_FIELDS = '__typename ... on Blob { byteSize isBinary isTruncated text }';

export interface Blob {
  __typename: string;
  byteSize?: number;
  isBinary?: boolean | null;
  isTruncated?: boolean;
  text?: string | null;
}

export interface WantedFile extends FileAt {
  /** Tells an answer that lacks the file from a file that is not there. */
  mustExist: boolean;
  /** Its size at the head. */
  likelySize: number;
  /** GitHub counted no lines in its diff. A query tells a binary without downloading it. */
  mayBeBinary: boolean;
}

/** Undefined if the answer does not hold the whole text. */
export function contentOfBlob(blob: Blob | null, maxBytes = MAX_FILE_BYTES): Content | undefined {
  if (blob?.__typename !== 'Blob') return MISSING;
  if (blob.isBinary) return { problem: 'binary' };
  if ((blob.byteSize ?? 0) > maxBytes) return { problem: 'too-large' };
  return typeof blob.text === 'string' && blob.isTruncated === false ? { text: blob.text } : undefined;
}

/** One round trip, unless a text turns out to be longer than the head's tree led one to expect. */
export async function readBlobs(client: Client, files: WantedFile[], maxBytes: number): Promise<Content[]> {
  const wouldBeCut = ({ mustExist, mayBeBinary, likelySize }: WantedFile): boolean =>
    mustExist && !mayBeBinary && likelySize > MOST_QUERIED_BYTES && likelySize <= maxBytes;
  const queries = groupsOf(files.filter((file) => !wouldBeCut(file))).map((group) => queryBlobs(client, group));
  const queried = Promise.all(queries).then((groups) => new Map(groups.flat()));
  const sniffed = started(queried.then((blobs) => mayBeUtf16(blobs, maxBytes)));
  return Promise.all(
    files.map(async (file) => {
      const isWanted = wouldBeCut(file) || (await sniffed).has(file);
      const content = isWanted ? undefined : contentOfBlob((await queried).get(file) ?? null, maxBytes);
      return content ?? readWhole(client, file, maxBytes);
    }),
  );
}

/** A query may call UTF-16 binary, and only the file's first bytes tell. Those with a known kind of name come first. */
function mayBeUtf16(blobs: Map<WantedFile, Blob | null>, maxBytes: number): Set<WantedFile> {
  const fits = (size = 0): boolean => size % 2 === 0 && size <= maxBytes;
  const files = [...blobs].flatMap(([file, blob]) => (blob?.isBinary && fits(blob.byteSize) ? [file] : []));
  return new Set(unique([...files.filter(({ path }) => hasFileName(path)), ...files]).slice(0, MOST_SNIFFED_FILES));
}

function groupsOf(files: WantedFile[]): WantedFile[][] {
  const groups: { files: WantedFile[]; bytes: number }[] = [];
  for (const file of files) {
    const bytes = Math.min(file.likelySize, MOST_QUERIED_BYTES);
    const last = groups.at(-1);
    if (last && last.files.length < FILES_PER_QUERY && last.bytes < BYTES_PER_QUERY) {
      last.files.push(file);
      last.bytes += bytes;
    } else {
      groups.push({ files: [file], bytes });
    }
  }
  return groups.map((group) => group.files);
}

function queryBlobs(client: Client, files: WantedFile[]): Promise<(readonly [WantedFile, Blob | null])[]> {
  const expressions = files.map(({ revision, path }) => `${revision}:${path}`);
  const batch = batchOf(expressions, 'String!', (expression) => `object(expression: ${expression}) { ...file }`);
  const query = `query Files($owner: String!, $repo: String!, ${batch.parameters}) {
    repository(owner: $owner, name: $repo) { ${batch.fields} }
  }
  fragment file on GitObject { ${BLOB_FIELDS} }`;
  const others = files.length > 1 ? ` and ${count(files.length - 1, 'other file')}` : '';

  return client.ask(`read ${quote(files[0]?.path ?? '')}${others}`, async (octokit, call) => {
    const answer = await octokit.graphql<{ repository: Record<string, Blob | null> }>(query, { ...call, ...batch.variables });
    const blobs = batch.answersIn(answer.repository);
    const found = files.flatMap((file, index) => {
      const blob = blobs[index];
      return blob === undefined || (blob === null && file.mustExist) ? [] : [[file, blob] as const];
    });
    return found.length === files.length ? found : undefined;
  });
}

function readWhole(client: Client, { revision, path }: FileAt, maxBytes: number): Promise<Content> {
  return client.ask(`read ${quote(path)}`, async (octokit, call) => {
    // Read as a stream, because Octokit takes a body that breaks off for an empty one.
    const { data } = await octokit.rest.repos.getContent({
      ...streamed(call),
      path,
      ref: revision,
      mediaType: { format: 'raw' },
    });
    return contentOfStream(data as unknown as AsyncIterable<Uint8Array>, maxBytes);
  });
}

/** Stops as soon as it is clear that there is no text to give. */
async function contentOfStream(stream: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Content> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    if (length < SNIFFED_BYTES && isBinary(Buffer.concat(chunks))) return { problem: 'binary' };
    length += chunk.length;
    if (length > maxBytes) return { problem: 'too-large' };
  }
  return contentOf(Buffer.concat(chunks));
}
