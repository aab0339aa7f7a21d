// Stands in for undici in the bundle (see `paths` in tsconfig.json). The toolkit imports it, and `transport.ts` makes it unneeded.

/** The toolkit makes one at start when a proxy is set. */
export class ProxyAgent {
  readonly isUsed = false;
}

export function fetch(): never {
  throw new Error('undici is not in the bundle');
}
