import { count, quote } from '../../base/text.js';
import { type Content, contentOf, type FileAt, MAX_FILE_BYTES, MISSING } from '../../repository/source.js';
import { batchOf } from './batch.js';
import type { Client } from './client.js';

// A query has 10 seconds, so many small ones in parallel are safer and faster than one.
const FILES_PER_QUERY = 40;
const BYTES_PER_QUERY = 2_000_000;

export const BLOB_FIELDS = '__typename oid ... on Blob { byteSize isBinary isTruncated text }';

export interface Blob {
  __typename: string;
  oid: string;
  byteSize?: number;
  isBinary?: boolean | null;
  isTruncated?: boolean;
  text?: string | null;
}

export interface WantedFile extends FileAt {
  /** Tells an answer that lacks the file from a file that is not there. */
  mustExist: boolean;
  likelySize: number;
}

/** Undefined if the answer does not hold the whole text. */
export function contentOfBlob(blob: Blob | null, maxBytes = MAX_FILE_BYTES): Content | undefined {
  if (blob?.__typename !== 'Blob') return MISSING;
  if (blob.isBinary) return { problem: 'binary' };
  if ((blob.byteSize ?? 0) > maxBytes) return { problem: 'too-large' };
  return typeof blob.text === 'string' && blob.isTruncated === false ? { text: blob.text } : undefined;
}

export async function readBlobs(client: Client, files: WantedFile[], maxBytes: number): Promise<Content[]> {
  const groups = await Promise.all(groupsOf(files).map((group) => queryBlobs(client, group)));
  return Promise.all(
    groups.flat().map(async ({ blob, path }) => contentOfBlob(blob, maxBytes) ?? readWhole(client, blob?.oid ?? '', path)),
  );
}

function groupsOf(files: WantedFile[]): WantedFile[][] {
  const groups: { files: WantedFile[]; bytes: number }[] = [];
  for (const file of files) {
    const last = groups.at(-1);
    if (last && last.files.length < FILES_PER_QUERY && last.bytes < BYTES_PER_QUERY) {
      last.files.push(file);
      last.bytes += file.likelySize;
    } else {
      groups.push({ files: [file], bytes: file.likelySize });
    }
  }
  return groups.map((group) => group.files);
}

function queryBlobs(client: Client, files: WantedFile[]): Promise<{ blob: Blob | null; path: string }[]> {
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
    const found = files.flatMap(({ path, mustExist }, index) => {
      const blob = blobs[index];
      return blob === undefined || (blob === null && mustExist) ? [] : [{ blob, path }];
    });
    return found.length === files.length ? found : undefined;
  });
}

/** GraphQL cuts a text at 512,000 bytes; REST does not. */
function readWhole(client: Client, oid: string, path: string): Promise<Content> {
  return client.ask(`read ${quote(path)}`, async (octokit, call) => {
    const { data } = await octokit.rest.git.getBlob({ ...call, file_sha: oid });
    const bytes = Buffer.from(data.content, 'base64');
    return bytes.length === data.size ? contentOf(bytes) : undefined;
  });
}
