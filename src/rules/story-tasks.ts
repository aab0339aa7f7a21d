import { type Rule, storiesIn, storyName } from './rule.js';

export const storyTasks: Rule = {
  id: 'story-tasks',
  severity: 'error',
  summary: 'A story has too many tasks to finish in one context window',
  check(facts) {
    const limit = facts.settings.limits.tasks;
    return storiesIn(facts)
      .filter(({ story }) => story.tasks.length > limit)
      .map((place) => ({
        ...place,
        actual: place.story.tasks.length,
        limit,
        message: `${storyName(place.story)} has ${place.story.tasks.length} tasks; the limit is ${limit}.`,
        help: `Split it into stories of at most ${limit} tasks.`,
      }));
  },
};
