const { execFileSync } = require('node:child_process');
const { join } = require('node:path');

// Tests start the built command, so a bare `npx jest` must not meet a stale build.
module.exports = () => {
  execFileSync(process.execPath, [join(__dirname, 'ready.js')], { stdio: 'inherit' });
};
