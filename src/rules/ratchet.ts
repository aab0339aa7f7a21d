import { obtain } from '../base/collections.js';
import type { Continuity } from '../facts/continuity.js';
import type { Facts } from '../facts/facts.js';
import { isFinished, isUnfinished } from '../plans/model.js';
import { isGraver, type Settings, settingsAt, SEVERITIES, type Severity } from '../settings/settings.js';
import { gravestSeverityOf, RULES, severityOf } from './index.js';
import type { Violation } from './rule.js';

export type FindingStatus = 'new' | 'worse' | 'existing';

export const isLive = ({ status }: { status: FindingStatus }): boolean => status !== 'existing';

export interface Raised extends Violation {
  rule: string;
  severity: Severity;
  /** It is about work already written. */
  written?: true;
}

export interface Judged extends Raised {
  status: FindingStatus;
  /** Its figure at the base. */
  before?: number;
}

/** Raises each rule's findings at the severity that holds for the file that they are on. */
export function applyRules(facts: Facts, rules = RULES): Raised[] {
  const { settings } = facts;
  const isWritten = writtenIn(facts);
  const byPath = new Map<string, Settings>();
  return rules.flatMap((rule) => {
    if (gravestSeverityOf(rule, settings) === 'off') return [];
    return rule.check(facts).flatMap((violation): Raised[] => {
      const own = severityOf(
        rule,
        obtain(byPath, violation.path, () => settingsAt(settings, violation.path)),
      );
      if (own === 'off') return [];
      const written = isWritten(violation) || undefined;
      const bounds = [own, violation.atMost, written && settings.written];
      return [{ ...violation, rule: rule.id, written, severity: SEVERITIES.findLast((each) => bounds.includes(each)) ?? own }];
    });
  });
}

/** Work already written is what is measured from the diff, and a finished story in a change that adds code. */
function writtenIn({ plans, change }: Facts): (violation: Violation) => boolean {
  const stories = change?.countedLines ? plans.flatMap((plan) => plan.stories) : [];
  const finished = new Set<unknown>(stories.filter(({ tasks }) => isFinished(tasks)));
  return ({ measured, story, task }) => measured === true || (finished.has(story) && !(task && isUnfinished(task)));
}

/** Holds each finding at the head against the same rule's finding on whatever it continues at the base. */
export function ratchet(head: Raised[], base: Raised[], continuity: Continuity, pathAtBase: (path: string) => string): Judged[] {
  // A subject is a task, a story or, for a finding on a whole file, its path.
  const atBase = new Map<unknown, Map<string, Raised>>();
  for (const finding of base) {
    const subject = finding.task ?? finding.story ?? finding.path;
    obtain(atBase, subject, () => new Map<string, Raised>()).set(kindOf(finding), finding);
  }

  function subjectAtBase({ task, story, path }: Raised): unknown {
    if (task) return continuity.tasks.get(task);
    return story ? continuity.stories.get(story) : pathAtBase(path);
  }

  return head.map((finding) => {
    const earlier = finding.alwaysNew ? undefined : atBase.get(subjectAtBase(finding))?.get(kindOf(finding));
    if (!earlier) return { ...finding, status: 'new' };
    return { ...finding, before: earlier.actual, status: isWorse(finding, earlier) ? 'worse' : 'existing' };
  });
}

const kindOf = ({ rule, key = '' }: Raised): string => `${rule} ${key}`;

function isWorse(finding: Raised, earlier: Raised): boolean {
  const [now, before] = [finding, earlier].map(({ rank, actual }) => rank ?? actual);
  const hasGrown = now !== undefined && before !== undefined && now > before;
  return hasGrown || isGraver(finding.severity, earlier.severity);
}
