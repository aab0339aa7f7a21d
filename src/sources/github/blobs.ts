import { chunk } from '../../base/collections.js';
import { count, quote } from '../../base/text.js';
import { type Content, contentOf, type FileAt, MAX_FILE_BYTES, MISSING } from '../../repository/source.js';
import type { Client } from './client.js';

// A query has 10 seconds, so many small ones in parallel are safer and faster than one.
const FILES_PER_QUERY = 40;

export const BLOB_FIELDS = '__typename oid ... on Blob { byteSize isBinary isTruncated text }';

export interface Blob {
  __typename: string;
  oid: string;
  byteSize?: number;
  isBinary?: boolean | null;
  isTruncated?: boolean;
  text?: string | null;
}

/** Undefined if the answer does not hold the whole text. */
export function contentOfBlob(blob: Blob | null, maxBytes = MAX_FILE_BYTES): Content | undefined {
  if (blob?.__typename !== 'Blob') return MISSING;
  if (blob.isBinary) return { problem: 'binary' };
  if ((blob.byteSize ?? 0) > maxBytes) return { problem: 'too-large' };
  return typeof blob.text === 'string' && blob.isTruncated === false ? { text: blob.text } : undefined;
}

/** `mustExist` tells an answer that lacks a file from a file that is not there. */
export async function readBlobs(
  client: Client,
  files: FileAt[],
  maxBytes: number,
  mustExist: (file: FileAt) => boolean,
): Promise<Content[]> {
  const batches = await Promise.all(chunk(files, FILES_PER_QUERY).map((batch) => query(client, batch, mustExist)));
  return Promise.all(
    batches.flat().map(async ({ blob, path }) => contentOfBlob(blob, maxBytes) ?? readWhole(client, blob?.oid ?? '', path)),
  );
}

function query(
  client: Client,
  files: FileAt[],
  mustExist: (file: FileAt) => boolean,
): Promise<{ blob: Blob | null; path: string }[]> {
  const text = `query Files($owner: String!, $repo: String!, ${files.map((_, index) => `$f${index}: String!`).join(', ')}) {
    repository(owner: $owner, name: $repo) { ${files.map((_, index) => `f${index}: object(expression: $f${index}) { ...file }`).join(' ')} }
  }
  fragment file on GitObject { ${BLOB_FIELDS} }`;
  const variables = Object.fromEntries(files.map(({ revision, path }, index) => [`f${index}`, `${revision}:${path}`]));
  const what = `read ${quote(files[0]?.path ?? '')}${files.length > 1 ? ` and ${count(files.length - 1, 'other file')}` : ''}`;

  return client.ask(what, async (octokit, call) => {
    const answer = await octokit.graphql<{ repository?: Partial<Record<string, Blob | null>> | null } | undefined>(text, {
      ...call,
      ...variables,
    });
    const found = files.flatMap((file, index) => {
      const blob = answer?.repository?.[`f${index}`];
      return blob === undefined || (blob === null && mustExist(file)) ? [] : [{ blob, path: file.path }];
    });
    return found.length === files.length ? found : undefined;
  });
}

function readWhole(client: Client, oid: string, path: string): Promise<Content> {
  return client.ask(`read ${quote(path)}`, async (octokit, call) => {
    const { data } = await octokit.rest.git.getBlob({ ...call, file_sha: oid });
    const bytes = Buffer.from(data.content, 'base64');
    return bytes.length === data.size ? contentOf(bytes) : undefined;
  });
}
