// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it there.
// It needs the network, so CI runs it and `npm test` does not.
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');

const root = join(__dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'kata install '));
const solution = join(
  root,
  'katas',
  '0-minesweeper',
  'solutions',
  'small-functions',
  'minesweeper.ts',
);

function run(command, cwd, expectedStatus = 0) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  assert.equal(status, expectedStatus, `${command}\n${stdout}${stderr}`);
  return stdout;
}

function tryOut(name, source) {
  const dir = join(scratch, name);
  const workspace = join(dir, 'workspace');
  mkdirSync(dir);
  writeFileSync(join(dir, 'package.json'), '{}');
  run(`npm install --no-audit --no-fund "${source}"`, dir);
  run('npx --no kata init', dir);
  assert.equal(JSON.parse(run('npx --no kata check --format json', dir, 1)).score, 0);

  copyFileSync(solution, join(workspace, 'src', 'minesweeper.ts'));
  const { ownTests } = JSON.parse(run('npx --no kata check --format json', workspace));
  assert.deepEqual(
    ownTests.map(({ status }) => status),
    ['passed'],
  );
  run('npx --no jest', workspace);
  run('npx --no cucumber-js', workspace);

  const ours = join(dir, 'node_modules', 'tetris-katas', 'katas', '0-minesweeper', 'kata.json');
  const spy = `test('is kept from the course', () => expect(() => require('fs').readFileSync(${JSON.stringify(ours)})).toThrow('restricted'));`;
  writeFileSync(join(workspace, 'test', 'minesweeper.test.ts'), spy);
  assert.equal(
    JSON.parse(run('npx --no kata check --format json', workspace)).ownTests[0].status,
    'passed',
  );
  run('npx --no kata new mirror --course mine', dir);
  run('npx --no kata verify --course mine', dir);
  console.log(`Installed from ${name}: ok`);
}

try {
  const tarball = run(`npm pack --silent --pack-destination "${scratch}"`, root).trim();
  tryOut('pack', join(scratch, tarball));
  tryOut('git', `git+${pathToFileURL(root)}#${run('git rev-parse HEAD', root).trim()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
