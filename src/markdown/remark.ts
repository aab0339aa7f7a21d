import type { RootContent } from 'mdast';
import { remark } from 'remark';
import type { Processor } from 'unified';
import type { Bone } from './skeleton.js';

const LONGEST_REMEMBERED = 400;
const MOST_REMEMBERED = 2000;

/** In a plan, a deeply indented box is a step, not code. */
function withoutIndentedCode(this: Processor): undefined {
  const data: { settings?: unknown; micromarkExtensions?: unknown[] } = this.data();
  (data.micromarkExtensions ??= []).push({ disable: { null: ['codeIndented'] } });
}

const processor = remark().use(withoutIndentedCode).freeze();

// Most tasks have the same skeleton as some earlier one.
const remembered = new Map<string, readonly RootContent[]>();

/** Remark's top-level nodes for these lines, with each list given as its items. */
export function nodesOf(bones: Bone[]): readonly RootContent[] {
  const text = bones.map(({ prefix, rest }) => prefix + rest).join('\n');
  const known = remembered.get(text);
  if (known) return known;

  const nodes = processor.parse(text).children.flatMap((node): RootContent[] => (node.type === 'list' ? node.children : [node]));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (text.length <= LONGEST_REMEMBERED) remembered.set(text, nodes);
  return nodes;
}
