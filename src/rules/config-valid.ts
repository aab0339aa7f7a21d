import type { Rule } from './rule.js';

export const configValid: Rule = {
  id: 'config-valid',
  severity: 'error',
  summary: 'The configuration file is invalid',
  check: ({ configProblem }) =>
    configProblem
      ? [
          {
            path: configProblem.path,
            line: configProblem.error.line,
            alwaysNew: true,
            message: `The configuration is invalid on line ${configProblem.error.line}: ${configProblem.error.message}.`,
            help: 'Correct that line. While the base branch has an invalid file, every change fails but the one that repairs it.',
          },
        ]
      : [],
};
