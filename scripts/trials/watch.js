const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { createInterface } = require('node:readline');
const { clearTimeout, setTimeout } = require('node:timers');

const LONGEST_WATCH_MS = 300_000;

/** Runs `kata watch` while `use` does. Its `nextLight()` gives the light on which the next run settles. */
async function watching(kata, cwd, use) {
  const stdio = ['pipe', 'pipe', 'inherit'];
  const watch = spawn(`${kata} watch --format json`, { cwd, shell: true, stdio });
  const closed = once(watch, 'close');
  const reader = createInterface({ input: watch.stdout });
  const lines = reader[Symbol.asyncIterator]();
  const giveUp = setTimeout(() => reader.close(), LONGEST_WATCH_MS);

  async function nextLight() {
    let light;
    for (;;) {
      const { done, value } = await lines.next();
      assert.ok(!done, 'The watch ended or fell silent before it showed a light.');
      const event = JSON.parse(value);
      if (event.event === 'verdict') light = event.light;
      if (event.event === 'settled' && light) return light;
    }
  }

  try {
    await use(nextLight);
  } finally {
    clearTimeout(giveUp);
    watch.stdin.end('q');
  }
  assert.deepEqual(await closed, [0, null]);
}

module.exports = { watching };
