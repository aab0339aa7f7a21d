// What a plan is resolved against, at the head and at the merge base.
import { unique } from '../base/collections.js';
import type { Ground } from '../facts/outputs.js';
import type { Side } from '../facts/plan-facts.js';
import type { Project } from '../facts/project.js';
import { Resolver } from '../facts/resolver.js';
import type { FileAt } from '../repository/source.js';
import type { Settings } from '../settings/settings.js';
import type { Reading } from './reading.js';

export function sidesOf(reading: Reading, settings: Settings): { head: Side; base: Side } {
  const { head, base, files, isCounted, library, atHead, atBase } = reading;
  const ground: Ground = {
    head: head.tree,
    base: base.tree,
    moved: new Set(files.filter(({ status }) => status === 'renamed').map(({ path }) => path)),
    isCounted,
    resolver: new Resolver(unique([head.tree, base.tree]), new Set(files.map(({ path }) => path))),
  };
  const side = (project: Project, at: (path: string) => FileAt): Side => ({
    ground,
    settings,
    project,
    // Deleting `.hseos/` in a change does not loosen its gate.
    usesHseos: (path) => project.usesHseos(path) || base.usesHseos(path),
    stateAt: (path) => library.state(at(path)),
  });
  return { head: side(head, atHead), base: side(base, atBase) };
}
