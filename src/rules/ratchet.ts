import { obtain } from '../base/collections.js';
import type { Continuity } from '../facts/continuity.js';
import type { Facts } from '../facts/facts.js';
import type { Severity } from '../settings/settings.js';
import { RULES, severityOf } from './index.js';
import type { Violation } from './rule.js';

export const SEVERITIES: Severity[] = ['error', 'warning', 'notice'];

export type FindingStatus = 'new' | 'worse' | 'existing';

export interface Raised extends Violation {
  rule: string;
  severity: Severity;
}

export interface Judged extends Raised {
  status: FindingStatus;
  /** Its figure at the base. */
  before?: number;
}

const isGraver = (a: Severity, b: Severity): boolean => SEVERITIES.indexOf(a) < SEVERITIES.indexOf(b);

export function applyRules(facts: Facts, rules = RULES): Raised[] {
  return rules.flatMap((rule) => {
    const severity = severityOf(rule, facts.settings);
    if (severity === 'off') return [];
    return rule.check(facts).map((violation) => {
      const { atMost = severity } = violation;
      return { ...violation, rule: rule.id, severity: isGraver(severity, atMost) ? atMost : severity };
    });
  });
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
