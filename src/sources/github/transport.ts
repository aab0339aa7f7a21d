// Octokit's requests go over node:http. Loading undici, the toolkit's own transport, takes as long as a round trip.
import { once } from 'node:events';
import { type Agent, type ClientRequest, type IncomingMessage, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { HttpClient } from '@actions/http-client';
import { once as remembered } from '../../base/collections.js';

const LONGEST_SEND_MILLISECONDS = 150;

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
  text: () => Promise<string>;
}

export class Transport {
  private readonly sending = new Set<Promise<unknown>>();
  private readonly agent: () => Agent;

  /** The toolkit's agent follows `https_proxy` and `no_proxy`. */
  constructor(apiUrl: string) {
    this.agent = remembered(() => new HttpClient(undefined, [], { keepAlive: true }).getAgent(apiUrl));
  }

  readonly fetch = async (url: string, { method, headers, body, signal }: Init): Promise<Answer> => {
    const outgoing = request(url, {
      method,
      signal,
      agent: this.agent(),
      headers: { ...headers, 'accept-encoding': 'gzip' },
    }).end(body);
    this.watch(outgoing);
    const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
    const chunks: Buffer[] = [];
    await once(
      incoming.on('data', (chunk: Buffer) => chunks.push(chunk)),
      'end',
    );

    const bytes = incoming.headers['content-encoding'] === 'gzip' ? gunzipSync(Buffer.concat(chunks)) : Buffer.concat(chunks);
    const received = new Map(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]));
    return { url, status: incoming.statusCode ?? 0, headers: received, text: () => Promise.resolve(bytes.toString()) };
  };

  /** Waits until the requests made so far have left, so that work which blocks the process overlaps with their round trip. */
  async sent(): Promise<void> {
    await new Promise(setImmediate);
    await Promise.race([Promise.all(this.sending), sleep(LONGEST_SEND_MILLISECONDS, undefined, { ref: false })]);
  }

  private watch(outgoing: ClientRequest): void {
    const sending = new Promise((resolve) => outgoing.on('finish', resolve).on('error', resolve));
    this.sending.add(sending);
    void sending.then(() => this.sending.delete(sending));
  }
}
