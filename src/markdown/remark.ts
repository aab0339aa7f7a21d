import type { RootContent } from 'mdast';
import { remark } from 'remark';
import type { Processor } from 'unified';
import { remembering } from '../base/remember.js';
import type { Bone } from './skeleton.js';

/** In a plan, a deeply indented box is a step, not code. */
function withoutIndentedCode(this: Processor): undefined {
  const data: { settings?: unknown; micromarkExtensions?: unknown[] } = this.data();
  (data.micromarkExtensions ??= []).push({ disable: { null: ['codeIndented'] } });
}

const processor = remark().use(withoutIndentedCode).freeze();

// Most tasks have the same skeleton as some earlier one.
const parse = remembering((text): readonly RootContent[] =>
  processor.parse(text).children.flatMap((node): RootContent[] => (node.type === 'list' ? node.children : [node])),
);

/** Remark's top-level nodes for these lines, with each list given as its items. */
export const nodesOf = (bones: Bone[]): readonly RootContent[] =>
  parse(bones.map(({ prefix, rest }) => prefix + rest).join('\n'));
