// Loaded into each measured Node process. It reports CPU seconds and peak kilobytes on file descriptor 3.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    require('node:fs').writeSync(3, `${(userCPUTime + systemCPUTime) / 1e6} ${maxRSS}`);
  });
}
