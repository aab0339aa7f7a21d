// The HTTP side: logs each request, then delays, breaks or answers it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export async function startServer({ answer, faults, requests, settings, paths }) {
  async function serve(incoming, outgoing) {
    const arrived = performance.now();
    // One more than the longest chain that had ended when this began. It takes some latency for parallel requests to overlap.
    const depth = 1 + requests.reduce((deepest, earlier) => (earlier.status ? Math.max(deepest, earlier.depth) : deepest), 0);
    const request = { ...describe(incoming, await buffer(incoming), paths), depth, status: undefined };
    requests.push(request);

    const fault = faults.faultFor(request);
    if (fault?.afterWrite) answer(request);
    if (fault?.hang) return;
    const { status = 200, headers, body } = fault ?? answer(request);
    const text = typeof body === 'string' ? body : JSON.stringify(body);

    // The stand-in's own work is part of the latency, not added to it.
    const remaining = settings.latency - (performance.now() - arrived);
    if (remaining > 0) await sleep(remaining);
    request.status = fault?.drop ? 'dropped' : status;
    if (fault?.drop) outgoing.destroy();
    else outgoing.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers }).end(text);
  }

  const server = createServer((incoming, outgoing) => serve(incoming, outgoing).catch(() => outgoing.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function describe({ method, url: target, headers }, bytes, paths) {
  const url = new URL(target, `http://${headers.host}`);
  const body = parseJson(bytes.toString());
  const isGraphql = method === 'POST' && url.pathname === paths.graphql;
  const isRest = !isGraphql && url.pathname.startsWith(`${paths.rest}/`);
  const path = isRest ? url.pathname.slice(paths.rest.length) : url.pathname;
  return {
    method,
    path,
    url,
    headers,
    body,
    api: (isGraphql && 'graphql') || (isRest && 'rest') || undefined,
    isWrite: isGraphql ? /^\s*mutation\b/.test(body?.query) : method !== 'GET',
    summary: isGraphql
      ? `POST /graphql ${body?.query} ${JSON.stringify(body?.variables ?? {})}`
      : `${method} ${path}${url.search}`,
  };
}

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
