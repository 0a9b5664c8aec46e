import { listed } from '../../base/words';
import type { PackageManifest } from './packages';

const LAUNCHER = `// Run this as \`node kata.js\`, or with a command: \`node kata.js --help\`.
var version = process.versions.node.split('.').map(Number);
if (version[0] < 20 || (version[0] === 20 && version[1] < 19)) {
  console.error('This is Node ' + process.versions.node + '. Install Node 20.19 or later.');
  process.exit(2);
}
require('./bin/kata.js');
`;

/** What someone sees who opens the kit. None of it needs a link, an execute bit or an install. */
export function frontFiles(
  manifest: PackageManifest,
  platforms: readonly string[],
): Record<string, string> {
  const scripts = { start: 'node kata.js', kata: 'node kata.js' };
  return {
    'kata.js': LAUNCHER,
    'package.json': JSON.stringify({ ...manifest, scripts, devDependencies: undefined }, null, 2),
    '.npmrc': 'offline=true\naudit=false\nfund=false\nupdate-notifier=false\n',
    'README.txt': readme(platforms).replaceAll('\n', '\r\n'),
  };
}

function readme(platforms: readonly string[]): string {
  return `The dojo kit

You need Node 20.19 or later and an editor. There is nothing to install.
Unzip the kit onto your own disk, open a terminal in this folder, and run:

    node kata.js

It makes the folder "workspace", shows the first red, and runs again on every
save. Your code goes in workspace/src and your tests in workspace/test.
"npm start" does the same.

Where a lesson says "kata COMMAND" or "npx kata COMMAND", you can always run
"node kata.js COMMAND" here. At the end, or to change laptops:

    node kata.js dojo export --team "Table 1" --out table-1.dojo

The course's checks need only Node. Your own Jest tests need a native package
too, and this kit has it for: ${listed(platforms) || 'no other platform than its maker’s'}.
`;
}
