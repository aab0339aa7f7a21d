import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../../base/errors.js';
import { printableLines, quote, jsonText } from '../../base/text.js';
import type { Judgement, Request } from '../../load/gate.js';
import type { View } from '../../render/markdown/elements.js';
import type { Disk } from '../../sources/local/disk.js';
import { NoBaseError } from '../../sources/local/range.js';
import { type Arguments, parseArguments, selectorOf } from '../arguments.js';
import { pathUnder } from '../../library/paths.js';
import { print, style, tell, withProgress } from '../terminal.js';
import { openSubject, type Subject } from '../../library/subject.js';

const FORMATS = ['text', 'json', 'sarif', 'gitlab', 'markdown'] as const;

type Format = (typeof FORMATS)[number];

export const formatOf = ({ options }: Arguments): Format => options.choice('format', FORMATS) ?? 'text';

export async function check(args: string[]): Promise<number> {
  const given = parseArguments('check', args);
  const format = formatOf(given);
  const judged = await judge(given, { reportOnly: true });
  await publish(judged, given, format);
  return judged.report.verdict === 'fail' ? 1 : 0;
}

type JudgedSubject = Judgement & Subject;

export async function judge(given: Arguments, { reportOnly }: Pick<Request, 'reportOnly'>): Promise<JudgedSubject> {
  const overrides = given.options.overrides();
  const subject = await subjectOf(given);
  const { source, scope } = subject;

  // Git works while the parser and the rules load.
  const [, { runGate }] = await Promise.all([source.snapshot(), import('../../load/gate.js')]);
  const judgement = await withProgress('Reading plan', (onProgress) =>
    runGate(source, { ...scope, overrides, reportOnly, onProgress }),
  );
  return { ...subject, ...judgement };
}

/** Writes the SARIF file that the flags ask for and, given a format, prints the report. */
export async function publish(judged: JudgedSubject, { options }: Arguments, format: Format | undefined): Promise<void> {
  const sarifFile = options.text('sarif-file');
  if (sarifFile !== undefined) save(judged.disk, sarifFile, await rendered('sarif', judged));
  if (format) print(await rendered(format, judged, judged.baseName));
}

async function subjectOf(given: Arguments): Promise<Subject> {
  const selector = selectorOf(given);
  const mayLackBase = given.options.boolean('allow-no-base') === true && selector.head === undefined;
  try {
    return await openSubject(selector);
  } catch (error) {
    if (!mayLackBase || !(error instanceof NoBaseError)) throw error;
    tell(`Only uncommitted work is judged. ${error.message}`);
    return openSubject({ ...selector, base: 'HEAD' });
  }
}

async function rendered(format: Format, view: View, baseName?: string): Promise<string> {
  const { report } = view;
  switch (format) {
    case 'text':
      return (await import('../../render/text.js')).renderText(report, style, baseName);
    case 'json':
      return jsonText(report);
    case 'sarif':
      return (await import('../../render/sarif.js')).renderSarif(report);
    case 'gitlab':
      return (await import('../../render/gitlab.js')).renderCodeQuality(report);
    case 'markdown':
      return printableLines((await import('../../render/markdown/summary.js')).renderSummary(view));
  }
}

/** The user may name any place, but a link that came with the repository does not get to choose one. */
function save(disk: Disk, file: string, text: string): void {
  const path = pathUnder(disk.root, file);
  if (path !== undefined && disk.isLinked(path))
    throw new UserError(`${quote(file)} leads through a symbolic link, and links are not followed. Give another path.`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new UserError(`${quote(file)} could not be written: ${quote(messageOf(error))}.`);
  }
}
