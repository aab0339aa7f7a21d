import { createContext, Script } from 'node:vm';
import { isRecord, once } from './collections.js';
import { ContentError } from './errors.js';

const PARSE_SECONDS = 5;
// The watch takes a thread, which costs more than parsing a text this short ever can.
const UNWATCHED_LENGTH = 2000;

const sandbox = once(() => ({ context: createContext({}), script: new Script('work()') }));
let isWatching = false;

/** Runs a synchronous parse of so many characters, and gives it up when it takes too long or nests too deeply. */
export function withinDeadline<T>(length: number, work: () => T): T {
  try {
    return isWatching || length <= UNWATCHED_LENGTH ? work() : watched(work);
  } catch (error) {
    if (error instanceof RangeError) throw new ContentError('it is nested too deeply');
    if (isRecord(error) && error['code'] === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
      throw new ContentError(`it could not be parsed in ${PARSE_SECONDS} seconds`);
    }
    throw error;
  }
}

function watched<T>(work: () => T): T {
  const { context, script } = sandbox();
  context['work'] = work;
  isWatching = true;
  try {
    return script.runInContext(context, { timeout: PARSE_SECONDS * 1000 }) as T;
  } finally {
    isWatching = false;
  }
}
