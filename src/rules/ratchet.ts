import { groupBy } from '../base/collections.js';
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

export function applyRules(facts: Facts): Raised[] {
  return RULES.flatMap((rule) => {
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
  const bySubject = groupBy(base, ({ task, story, path }): unknown => task ?? story ?? path);

  return head.map((finding) => {
    const { task, story, path } = finding;
    const subject = task ? continuity.tasks.get(task) : story ? continuity.stories.get(story) : pathAtBase(path);
    const earlier = finding.alwaysNew
      ? undefined
      : bySubject.get(subject)?.find(({ rule, key }) => rule === finding.rule && key === finding.key);
    if (!earlier) return { ...finding, status: 'new' };
    const [now, before] = [finding, earlier].map(({ rank, actual }) => rank ?? actual);
    const hasGrown = now !== undefined && before !== undefined && now > before;
    return {
      ...finding,
      before: earlier.actual,
      status: hasGrown || isGraver(finding.severity, earlier.severity) ? 'worse' : 'existing',
    };
  });
}
