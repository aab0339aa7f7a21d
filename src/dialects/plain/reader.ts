import { bySection, nearest } from '../../plans/tasks/grouping.js';
import { markdownReader } from '../../plans/markdown-reader.js';

export const reader = markdownReader({
  isAtHome: () => false,
  evidence: () => 'it has the place, shape and neighbours of no framework',
  headingsFirst: true,
  stories: ({ tasks }) => bySection(tasks, nearest),
  lookAlike({ path, tasks, document, source }) {
    if (source.chosen === 'named') return undefined;
    // A tutorial has "Task 1" headings too, but keeps no account of them.
    const isTracked = document.prose.some((line) =>
      /[✅✔⬜⏳]|\[[ xX]\]|^\W*(status|depend\w+( on)?|acceptance criteria|priority|estimate)\b/iu.test(line),
    );
    const isInDocs = /(^|\/)(docs?|documentation|guides?|tutorials?|content|wiki|website)\/(?!(.*\/)?plans\/)/i.test(path);
    return isInDocs && !isTracked && tasks.length > 0 && tasks.every(({ kind }) => kind !== 't-number')
      ? 'documentation'
      : undefined;
  },
});
