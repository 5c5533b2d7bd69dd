// The script of the sandbox's frame, which starts and stops the bots' workers. The frame has no
// origin and a policy that forbids every request, and its workers inherit both.

/** The script of every worker, as a `data:` address. @type {string} */
// @ts-expect-error The build defines it.
const WORKER = WORKER_ADDRESS;

/** @type {Map<number, Worker>} */
const workers = new Map();

addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.start) {
    const worker = new Worker(WORKER);
    // The page hears of a bot's errors through the port.
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(null, [...ports]);
    workers.set(data.start, worker);
  } else if (data.stop) {
    workers.get(data.stop)?.terminate();
    workers.delete(data.stop);
  } else {
    ports[0].postMessage("alive");
  }
});
