// What can lie between a runner and GitHub: TLS and a proxy. Everything stays on 127.0.0.1.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The toolkit never sends a loopback address through a proxy, so the stand-in needs a name. */
export const HOST = 'github.test';

/** For a child process, in which every name then resolves to 127.0.0.1 with no look-up. */
export const LOOPBACK_NAMES = { NODE_OPTIONS: `--import=${new URL('loopback-names.js', import.meta.url)}` };

/** Self-signed. `file` is for NODE_EXTRA_CA_CERTS. */
export function createCertificate() {
  const dir = mkdtempSync(join(tmpdir(), 'context-gate-certificate-'));
  const [keyFile, file] = [join(dir, 'key.pem'), join(dir, 'certificate.pem')];
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', keyFile];
  const names = ['-subj', `/CN=${HOST}`, '-addext', `subjectAltName=DNS:${HOST},IP:127.0.0.1`];
  execFileSync('openssl', ['req', '-x509', '-days', '1', ...key, ...names, '-out', file], { stdio: 'pipe' });
  return { file, tls: { key: readFileSync(keyFile), cert: readFileSync(file) }, remove: () => rmSync(dir, { recursive: true }) };
}

/** Tunnels to `port` whatever it is asked for. It can `refuse` every tunnel, or leave the first `hangs` unanswered. */
export async function startProxy(port, { refuse = false, hangs = 0 } = {}) {
  const tunnels = [];
  const sockets = [];
  const keep = (socket) => sockets.push(socket.on('error', () => {}));
  const server = createServer().on('connect', ({ url, headers }, socket) => {
    keep(socket);
    tunnels.push({ url, headers });
    if (tunnels.length <= hangs) return;
    if (refuse) return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    const onward = connect(port, '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    keep(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${server.address().port}`,
    tunnels,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
