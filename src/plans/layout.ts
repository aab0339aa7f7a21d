// Where a task or a story stands in a Markdown plan, as line spans. A plan of another kind has no layout.
import type { Span } from '../markdown/blocks.js';
import type { FieldKey } from './text/labels.js';

/** A YAML list or a table: what must be written again around its entries when it is cut in two. */
export interface Container extends Span {
  kind: 'fence' | 'bare' | 'front-matter' | 'nested' | 'table';
  opening: string[];
  closing: string[];
  /** Of a nested YAML list: the name of the mapping that holds it. */
  title?: string;
}

/** A heading, spanning all that is under it. */
export interface Heading extends Span {
  level: number;
  title: string;
}

/** The lines of a `Key: value` field. */
export interface FieldSpan extends Span {
  key: FieldKey;
}

export interface TaskLayout {
  form: 'item' | 'heading' | 'row' | 'yaml';
  container?: Container;
  /** The headings that it stands under, and the list items that it is nested in, each from the outermost. */
  headings: Heading[];
  holders: Span[];
  /** Its own fields, and those outside it that hold for it. */
  fields: FieldSpan[];
  inherited: FieldSpan[];
  /** False if, as its story's only task, it would be read as a heading for the boxes under it. */
  canStandAlone: boolean;
}

/** A criterion, with its sub-items. */
export interface CriterionSpan extends Span {
  /** The section of the story whose tasks it is for, unless it is for all. */
  section?: Heading;
}

/** By the title, which is the same in each part of a story that was split. */
export const holdsFor = ({ section }: CriterionSpan, { layout }: { layout?: TaskLayout }): boolean =>
  !section || (layout?.headings.some(({ title }) => title === section.title) ?? false);

export interface StoryLayout extends Span {
  /** What opens it: a heading, a box over its tasks, or the file. */
  form: 'section' | 'parent' | 'file';
  /** Of its heading; 0 if it has none. */
  level: number;
  criteria: CriterionSpan[];
}
