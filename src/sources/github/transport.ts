// Octokit's requests go over node:http. Loading undici, the toolkit's own transport, takes as long as a round trip.
import { once } from 'node:events';
import { type ClientRequest, request as plainRequest, type IncomingMessage } from 'node:http';
import { request as secureRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { HttpClient } from '@actions/http-client';

const LONGEST_SEND_MILLISECONDS = 150;
const REDIRECTS = new Set([301, 302, 307, 308]);
const MOST_REDIRECTS = 5;

interface Init {
  method: string;
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

/** As much of a fetch Response as Octokit reads. */
interface Answer {
  url: string;
  status: number;
  headers: Map<string, string>;
  /** What Octokit passes on as the data of a success. Its own parser looks for big integers, at several times the cost. */
  readonly body: unknown;
  text: () => Promise<string>;
  arrayBuffer: () => Promise<ArrayBuffer>;
}

export class Transport {
  private readonly sending = new Set<Promise<unknown>>();
  /** Used only for its agent, which follows `https_proxy` and `no_proxy`. */
  private readonly toolkit = new HttpClient(undefined, [], { keepAlive: true });

  /** Follows the redirects of a renamed repository. Octokit would take one that is not followed for a success. */
  readonly fetch = async (address: string, init: Init): Promise<Answer> => {
    let url = new URL(address);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const answer = await this.exchange(url, init);
      if (!REDIRECTS.has(answer.status)) return answer;
      const next = new URL(answer.headers.get('location') ?? '', url);
      if (next.origin !== url.origin) throw new Error(`redirected to ${next.origin}, where the token is not sent`);
      url = next;
    }
    throw new Error('too many redirects');
  };

  /** Waits until the requests made so far have left, so that work which blocks the process overlaps with their round trip. */
  async sent(): Promise<void> {
    await new Promise(setImmediate);
    await Promise.race([Promise.all(this.sending), sleep(LONGEST_SEND_MILLISECONDS, undefined, { ref: false })]);
  }

  private async exchange(url: URL, { method, headers, body, signal }: Init): Promise<Answer> {
    const request = url.protocol === 'https:' ? secureRequest : plainRequest;
    const agent = this.toolkit.getAgent(url.href);
    const outgoing = request(url, { method, signal, agent, headers: { ...headers, 'accept-encoding': 'gzip' } });
    this.watch(outgoing.end(body));
    // A request that is still waiting for a proxy's tunnel takes no notice of its own signal.
    const [incoming] = (await once(outgoing, 'response', { signal })) as [IncomingMessage];
    const bytes = await bodyOf(incoming);
    return {
      url: url.href,
      status: incoming.statusCode ?? 0,
      headers: new Map(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)])),
      get body(): unknown {
        return JSON.parse(bytes.toString()) as unknown;
      },
      text: () => Promise.resolve(bytes.toString()),
      arrayBuffer: () => Promise.resolve(new Uint8Array(bytes).buffer),
    };
  }

  private watch(outgoing: ClientRequest): void {
    const sending = new Promise((resolve) => outgoing.on('finish', resolve).on('error', resolve));
    this.sending.add(sending);
    void sending.then(() => this.sending.delete(sending));
  }
}

/** Rejects if the connection breaks midway. It is read here because Octokit ignores a failure of `text()`. */
async function bodyOf(incoming: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  incoming.on('data', (chunk: Buffer) => chunks.push(chunk));
  await once(incoming, 'end');
  const bytes = Buffer.concat(chunks);
  return incoming.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes;
}
