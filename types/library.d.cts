type Status = "open" | "in-progress" | "done";
type TaskKind = "task" | "check";
declare const SEVERITIES: readonly [
	"error",
	"warning",
	"notice"
];
type Severity = (typeof SEVERITIES)[number];
declare const FAIL_ON: readonly [
	"error",
	"warning",
	"never"
];
type FailOn = (typeof FAIL_ON)[number];
declare const LIMITS: {
	tasks: {
		value: number;
		meaning: string;
	};
	files: {
		value: number;
		meaning: string;
	};
	lines: {
		value: number;
		meaning: string;
	};
	"test-lines": {
		value: number;
		meaning: string;
	};
	"blitz-lines": {
		value: number;
		meaning: string;
	};
	"unplanned-lines": {
		value: number;
		meaning: string;
	};
	layers: {
		value: number;
		meaning: string;
	};
	criteria: {
		value: number;
		meaning: string;
	};
	inputs: {
		value: number;
		meaning: string;
	};
	"context-window": {
		value: number;
		meaning: string;
	};
	"context-warn": {
		value: number;
		meaning: string;
		fractional: true;
	};
	"context-fail": {
		value: number;
		meaning: string;
		fractional: true;
	};
	"bytes-per-token": {
		value: number;
		meaning: string;
		fractional: true;
	};
	"commit-phases": {
		value: number;
		meaning: string;
		optional: true;
	};
	"commit-phases-past-implementation": {
		value: number;
		meaning: string;
		optional: true;
	};
	"commit-feature-documents": {
		value: number;
		meaning: string;
		optional: true;
	};
	"commit-decisions": {
		value: number;
		meaning: string;
		optional: true;
	};
	"commit-services": {
		value: number;
		meaning: string;
		optional: true;
	};
	"commit-stories": {
		value: number;
		meaning: string;
		optional: true;
	};
	"commit-strict-tasks": {
		value: number;
		meaning: string;
		optional: true;
	};
	"commit-blitz-tasks": {
		value: number;
		meaning: string;
		optional: true;
	};
};
type LimitName = keyof typeof LIMITS;
type Remedy = "plan" | "configuration" | "waiver";
type Setting = "ignore" | "plans.exclude";
interface Example {
	language: string;
	text: string;
}
type FindingStatus = "new" | "worse" | "existing";
export type Verdict = "pass" | "fail" | "waived";
export interface Finding {
	rule: string;
	severity: Severity;
	status: FindingStatus;
	path: string;
	line: number;
	/** The last line of its task or story. */
	endLine?: number;
	/** The first line up to `endLine` that the change adds, if that is not `line` itself. */
	changedLine?: number;
	/** Which of its rule's causes it is, if there are several. */
	cause?: string;
	actual?: number;
	limit?: number;
	/** The setting that `limit` comes from, and where that was set. */
	limitName?: LimitName;
	limitSource?: string;
	/** Its figure at the merge base. */
	before?: number;
	message: string;
	/** The whole fix in words. The fields from `advice` on are its parts. */
	help: string;
	story?: string;
	storyLine?: number;
	task?: string;
	/** Tells apart the findings of one rule on one story or task. */
	key?: string;
	/** The text of the line. */
	source?: string;
	/** It is about work already written. */
	written?: true;
	clearedBy: Remedy;
	/** What to do by hand. */
	advice: string;
	example?: Example;
	/** The command that clears it, if a fix is offered. */
	command?: string;
	/** Why a story or task that is too large is offered no split. */
	noSplit?: string;
	/** A key of the configuration that clears it if the gate has mistaken a file. */
	setting?: Setting;
	/** If it blocks: the label that waives it, and whether it is waived. */
	waiver?: string;
	waived?: true;
}
type LimitsReport = Partial<Record<LimitName, {
	value: number | null;
	source: string;
}>>;
export interface TaskReport {
	id: string;
	kind: TaskKind;
	title: string;
	line: number;
	status: Status | "cancelled";
	inputs: string[];
	outputs: string[];
	inputsFrom?: string;
	/** An estimate of what it reads first. */
	tokens: number;
	estimate?: number | "large";
	/** Present if some of the change's new lines can only be its own. */
	work?: {
		lines: number;
		testLines: number;
		size: "small" | "medium" | "large";
	};
}
export interface StoryReport {
	title: string;
	line: number;
	criteria: number;
	creates: string[];
	/** Percent of the window that its largest unfinished task reads. */
	contextShare: number;
	tasks: TaskReport[];
}
export interface PlanReport {
	path: string;
	dialect: string;
	epic?: string;
	stateFrom?: string;
	/** Those that an override sets for it. */
	limits?: LimitsReport;
	stories: StoryReport[];
}
export interface SplitReport {
	path: string;
	line: number;
	story: string;
	parts: {
		title: string;
		path: string;
		tasks: string[];
		creates: string[];
	}[];
}
export interface Report {
	version: 1;
	verdict: Verdict;
	/** If the verdict is `waived`: the labels that did it, or the branch that is promoted. */
	waivedBy?: {
		labels?: string[];
		promotion?: string;
	};
	failOn: FailOn;
	strict: boolean;
	/** Of the findings that are new or worse. */
	errors: number;
	warnings: number;
	/** What could not be read. Nothing was judged then. */
	unread?: string;
	change?: {
		files: number;
		countedLines: number;
	};
	findings: Finding[];
	plans: PlanReport[];
	splits: SplitReport[];
	skipped: {
		path: string;
		reason: string;
	}[];
	limits: LimitsReport;
	notes: string[];
}
interface Selector {
	/** The folder from which every path here starts. By default, the working folder. */
	cwd?: string;
	/** The branch or commit to compare with. */
	base?: string;
	/** The commit to judge, in place of the working tree. */
	head?: string;
	/** Plans, or folders of plans, to judge whole. */
	paths?: string[];
	/** Judge every plan whole. */
	all?: boolean;
	/** Texts, by path, to read in place of those files: an editor's unsaved buffers. */
	overlay?: Record<string, string>;
	/** The path of the configuration file. */
	config?: string;
	/** The labels of the pull request. */
	labels?: string[];
}
/** What to judge, and settings that win over the configuration file. */
export interface CheckOptions extends Selector {
	strict?: boolean;
	failOn?: FailOn;
	maxTasks?: number;
	maxFiles?: number;
	maxLines?: number;
}
/** The report that `context-gate check --format json` prints. Rejects, with the cause, where that command exits with 2. */
export declare function check(options?: CheckOptions): Promise<Report>;

export {};
