import { quote } from '../base/text.js';
import type { TaskFacts } from '../facts/facts.js';
import { CONTRACT } from '../facts/plan-facts.js';
import { type Rule, taskName, unfinishedTasksIn, type Violation } from './rule.js';

const EVERYTHING = /^(\.?\/?(\*+\/?)*(\*\.\*)?)$/;
const EVERYTHING_IN_WORDS = /\b(whole|entire|full|all( of)? the) (repo(sitory)?|code ?base|project)\b/i;
const CONVERSATION =
  /\b(as (we |you |I )?(previously |just |already )?(discussed|agreed|talked about)(?! (in|under|at) (?!(the |our )?(chat|conversation|session|call))\S)|as (mentioned|said) (earlier|before)|(per|from|see) (our|the (previous|earlier|last|above)) (conversation|chat|discussion)|(from|in) our (previous|earlier|last) (session|conversation|chat)|(what|that|like) we (discussed|talked about)|conforme (discutido|conversamos)|como (hablamos|se discutió))/i;

type Complaint = Pick<Violation, 'key' | 'message' | 'help' | 'actual' | 'limit'>;

export const contractScope: Rule = {
  id: 'contract-scope',
  severity: 'warning',
  summary: 'A task needs more context than a contract can give',
  check: (facts) =>
    unfinishedTasksIn(facts).flatMap((place) =>
      [breadth(place.task, facts.settings.limits.inputs), conversation(place.task), mode(place.task)].flatMap((complaint) =>
        complaint ? [{ ...place, ...complaint, message: `${taskName(place.task)} ${complaint.message}` }] : [],
      ),
    ),
};

function breadth(task: TaskFacts, limit: number): Complaint | undefined {
  const help = 'Name only the files that it needs, or divide the task.';
  if (task.inputs.some((path) => EVERYTHING.test(path)) || task.inputNotes.some((note) => EVERYTHING_IN_WORDS.test(note))) {
    return { key: 'everything', message: 'takes the whole repository as its input.', help };
  }
  const actual =
    task.inputSource === CONTRACT ? task.reads.length + task.declaredInputs.filter(({ files }) => files.length === 0).length : 0;
  return actual > limit
    ? { key: 'files', actual, limit, message: `has ${actual} input files; the limit is ${limit}.`, help }
    : undefined;
}

function conversation({ text, inputNotes }: TaskFacts): Complaint | undefined {
  const words = CONVERSATION.exec([text, ...inputNotes].join('\n'))?.[0];
  if (words === undefined) return undefined;
  const help = 'Write down what was decided, in the task or in a file that its contract names.';
  return { key: 'conversation', message: `points at a conversation (${quote(words)}), which a new session does not have.`, help };
}

function mode({ executionMode }: TaskFacts): Complaint | undefined {
  if (executionMode === undefined || executionMode.toLowerCase() === 'isolated') return undefined;
  const help = 'Put what it needs from other tasks in its contract, and set `execution_mode: isolated`.';
  return {
    key: 'mode',
    message: `has the execution mode ${quote(executionMode, 40)}, so it cannot run in a session of its own.`,
    help,
  };
}
