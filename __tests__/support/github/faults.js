// Decides which requests go wrong.

export function createFaults() {
  const faults = [];
  return {
    /**
     * When: `match` (a RegExp on the request's `summary`; any request without one), from the `nth` such request, `times` times.
     * How: `status`, `headers` and `body`; or `drop` the connection; or `hang`. With `afterWrite` the request takes effect first.
     * Or spoil the true answer: `edit` it, or break off `midway` through its body ('drop', 'end' or 'hang').
     * The result's `hits` lets a test prove that the fault happened.
     */
    add({ match = /^/, nth = 1, times = 1, status = 500, body = { message: 'Server Error' }, ...how }) {
      faults.push({ match, nth, times, status, body, ...how, seen: 0, hits: 0 });
      return faults.at(-1);
    },
    faultFor({ summary }) {
      const matching = faults.filter(({ match }) => summary.search(match) !== -1);
      for (const fault of matching) fault.seen++;
      const due = matching.find(({ seen, nth, hits, times }) => seen >= nth && hits < times);
      if (due) due.hits++;
      return due;
    },
    clear: () => void faults.splice(0),
  };
}
