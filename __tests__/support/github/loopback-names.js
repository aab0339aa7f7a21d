// Loaded into a child process in place of an entry in the hosts file.
import dns from 'node:dns';

const LOOPBACK = { address: '127.0.0.1', family: 4 };

dns.lookup = (_name, { all }, callback) =>
  process.nextTick(() => (all ? callback(null, [LOOPBACK]) : callback(null, LOOPBACK.address, LOOPBACK.family)));
