/** GitHub's limits. A test lowers one to reach it with little data. */
export const DEFAULT_CAPS = {
  compareFiles: 300,
  compareCommits: 250,
  pullFiles: 3000,
  commitFilesPerPage: 300,
  commitFiles: 3000,
  treeEntries: 100_000,
  blobTextBytes: 512_000,
  commentCharacters: 65_536,
  // GitHub documents neither figure; patches have been seen missing just above them.
  patchLines: 2000,
  patchBytes: 350_000,
  // A diff above this reports 0 additions and 0 deletions, as a binary does. Whether GitHub ever does so is not known.
  countedPatchBytes: Infinity,
};
