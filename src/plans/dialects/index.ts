import { bmad } from './bmad/index.js';
import type { Dialect } from './dialect.js';
import { hseos } from './hseos.js';
import { kiro } from './kiro.js';
import { openSpec } from './openspec.js';
import { plain } from './plain.js';
import { specKit } from './spec-kit.js';
import { specsFeatures } from './specs-features.js';

/** The first that claims a file reads it. */
export const DIALECTS: Dialect[] = [bmad, specKit, openSpec, kiro, specsFeatures, hseos, plain];
