import { compareText } from '../base/collections.js';
import { SEVERITIES } from '../rules/ratchet.js';
import type { Finding } from './report.js';

type Order<K extends keyof Finding> = (a: Pick<Finding, K>, b: Pick<Finding, K>) => number;

export const byPath: Order<'path'> = (a, b) => compareText(a.path, b.path);

export const byPlace: Order<'path' | 'line'> = (a, b) => byPath(a, b) || a.line - b.line;

export const bySeverity: Order<'severity'> = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
