// Small plans for tests.
export const PLAN = '.specs/features/cart/tasks.md';
export const STATE = '.specs/features/cart/state.yaml';
export const CONFIG = '.github/context-gate.yml';

/** What a plan at PLAN needs around it to pass. */
export const SURROUNDINGS = { 'README.md': '# Shop\n', [STATE]: 'status: in_progress\ncurrent_phase: implementation\n' };

export const numbers = (count, first = 1) => Array.from({ length: count }, (_, index) => first + index);

export const linesOfCode = (count, name = 'value') =>
  numbers(count)
    .map((n) => `export const ${name}${n} = ${n};\n`)
    .join('');

/** Two lines, or three with outputs. `reads: null` leaves the contract out. */
export function task(n, { title = `Build part ${n}`, done = false, reads = ['README.md'], writes, more = [] } = {}) {
  const fields = [
    reads && `input_contract.files: [${reads.join(', ')}]`,
    writes && `output_contract.files: [${writes.join(', ')}]`,
  ];
  return [`- [${done ? 'x' : ' '}] T${n} ${title}`, ...[...fields, ...more].filter(Boolean).map((field) => `  - ${field}`)].join(
    '\n',
  );
}

export const someTasks = (count, first) => numbers(count, first).map((n) => task(n));

export const story = (title, tasks) => `## ${title}\n\n${tasks.join('\n')}\n`;

/** One story, with its heading on line 3 and its first task on line 5. */
export const planOf = (tasks, title = 'Basket') => `# Cart\n\n${story(title, tasks)}`;

/** The lines of one section of a story file, with its own tasks and one criterion. */
export const storySection = (name, ...ids) => [
  `## ${name}`,
  '### Tasks',
  ...ids.map((id) => `- [ ] Task ${id}: Build it`),
  '### Acceptance Criteria',
  `1. ${name} works`,
];
