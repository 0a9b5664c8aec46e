import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';

const REQUIRE = /\brequire\("([^"]+)"\)/g;

const LOADER = `function load(id) {
  if (!loaded[id]) modules[id]((loaded[id] = { exports: {} }), loaded[id].exports, load);
  return loaded[id].exports;
}`;

/** One script, safe inside a script element, from a compiled module and all that it requires. */
export function browserBundle(entry: string): string {
  const files = [entry];
  const modules: string[] = [];
  for (const file of files) {
    const code = readFileSync(file, 'utf8').replace(REQUIRE, (_, name: string) => {
      if (isBuiltin(name)) throw new Error(`${file} imports ${name}, which no browser has.`);
      const required = createRequire(file).resolve(name);
      if (!files.includes(required)) files.push(required);
      return `require(${files.indexOf(required)})`;
    });
    modules.push(`function (module, exports, require) {\n${withoutSourceMap(code)}\n}`);
  }
  const script = `{\nconst loaded = [];\nconst modules = [${modules.join(',\n')}];\n${LOADER}\nload(0);\n}`;
  // A browser reads CRLF as LF, and would then find that the script does not match its hash.
  return script.replace(/\r\n?/g, '\n').replace(/<(?=\/?script|!--)/gi, '\\x3c');
}

function withoutSourceMap(code: string): string {
  return code.replace(/^\/\/# sourceMappingURL=.*/gm, '');
}
