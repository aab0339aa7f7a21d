import { createContext, Script } from 'node:vm';
import { isRecord, once } from './collections.js';
import { ContentError } from './errors.js';

export const PARSE_SECONDS = 5;

const sandbox = once(() => ({ context: createContext({}), script: new Script('work()') }));

/** Runs a synchronous parse, and gives it up when it takes too long or nests too deeply. */
export function withinDeadline<T>(work: () => T): T {
  const { context, script } = sandbox();
  context['work'] = work;
  try {
    return script.runInContext(context, { timeout: PARSE_SECONDS * 1000 }) as T;
  } catch (error) {
    if (error instanceof RangeError) throw new ContentError('it is nested too deeply');
    if (isRecord(error) && error['code'] === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
      throw new ContentError(`it could not be parsed in ${PARSE_SECONDS} seconds`);
    }
    throw error;
  }
}
