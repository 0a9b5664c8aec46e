// Makes a Windows of sorts on Linux: Debian's Wine, with conda-forge's build of Node for Windows.
const { spawnSync } = require('node:child_process');
const { closeSync, mkdirSync, openSync, readFileSync, symlinkSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { fromCondaForge, run, write } = require('./shell');

/** Later versions do not start under Wine 8. */
const NODE = 'nodejs=22';
/** Jest's resolver imports this one function, from a library that Wine 8 lacks. */
const RANDOM_BYTES = 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n';

const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

class Wine {
  constructor(dir) {
    this.dir = dir;
    this.prefix = join(dir, 'prefix');
    this.driveC = join(this.prefix, 'drive_c');
    Object.assign(process.env, {
      WINEPREFIX: this.prefix,
      WINEDEBUG: '-all',
      // Or it would offer to download Mono and Gecko.
      WINEDLLOVERRIDES: 'mscoree=;mshtml=',
      WINEPATH: 'C:\\Program Files\\nodejs',
    });
  }

  install() {
    mkdirSync(this.prefix);
    // It stays until `stop`, so that Windows boots once. It would hold a pipe open as long.
    for (const command of ['wineserver --persistent', 'wineboot --init', 'wine winecfg -v win10'])
      run(`${command} >/dev/null 2>&1`, this.dir);
    const node = fromCondaForge(join(this.dir, 'node'), `--platform win-64 --no-deps ${NODE}`);
    symlinkSync(node, join(this.driveC, 'Program Files', 'nodejs'));
    write(join(this.dir, 'random.def'), RANDOM_BYTES);
    const library = join(this.driveC, 'windows', 'system32', 'bcryptprimitives.dll');
    run(`x86_64-w64-mingw32-ld --shared --entry 0 -o "${library}" random.def`, this.dir);
  }

  /** Makes a folder a drive such as "e:", or a network share such as "unc/server/share". */
  mount(device, folder) {
    const link = join(this.prefix, 'dosdevices', device);
    for (const dir of [folder, dirname(link)]) mkdirSync(dir, { recursive: true });
    symlinkSync(folder, link);
  }

  /** Runs a script on Windows' Node. Its output goes through a file, since it cannot write to a pipe of Linux. */
  runScript(script, args) {
    const log = join(this.dir, 'output.txt');
    const output = openSync(log, 'w');
    const { status } = spawnSync('wine', ['node', windowsPath(script), ...args], {
      stdio: ['ignore', output, output],
      // Nothing there needs the network, and Node would parse the certificates at each start.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    });
    closeSync(output);
    process.stdout.write(readFileSync(log));
    if (status !== 0) throw new Error(`${script} failed under Wine.`);
  }

  /** Ends what still runs in this prefix. */
  stop() {
    for (const option of ['--kill', '--wait']) spawnSync('wineserver', [option]);
  }
}

module.exports = { Wine };
