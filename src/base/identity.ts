import manifest from '../../package.json' with { type: 'json' };

export const VERSION = manifest.version;

/** What follows `uses:` in a workflow. The owner and the name come from `repository` in package.json. */
export const ACTION_REFERENCE = `${manifest.repository.replace('github:', '')}@v${VERSION.split('.', 1).join('')}`;
