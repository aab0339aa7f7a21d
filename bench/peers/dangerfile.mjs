/* global danger, fail, schedule */
// The core of the gate as a team would write it for Danger JS. It is given less to do than the Action: one dialect, read by
// regular expressions, with no merge base, no measuring of the diff and no splits. All of its own reads go out at once.
import { parse } from 'yaml';

const MAX_TASKS = 6;

async function checkPlan(path) {
  const read = danger.github.utils.fileContents;
  const [plan, state] = await Promise.all([read(path), read(path.replace(/tasks\.md$/, 'state.yaml'))]);

  for (const story of plan.split(/^## /m).slice(1)) {
    const [title] = story.split('\n', 1);
    const tasks = story.split(/^(?=- \[[ x]] )/m).slice(1);
    if (tasks.length > MAX_TASKS)
      fail(`story-tasks in ${path}: "${title}" has ${tasks.length} tasks; the limit is ${MAX_TASKS}.`);
    for (const task of tasks) {
      if (task.startsWith('- [ ]') && !task.includes('input_contract'))
        fail(`input-contract in ${path}: ${task.split('\n', 1)[0]}`);
    }
  }

  if (!state) fail(`state-file in ${path}: there is no state.yaml beside it.`);
  else if (!parse(state)?.current_phase) fail(`state-valid in ${path}: its state has no current phase.`);
}

const plans = [...danger.git.created_files, ...danger.git.modified_files].filter((path) => path.endsWith('/tasks.md'));
schedule(Promise.all(plans.map(checkPlan)));
