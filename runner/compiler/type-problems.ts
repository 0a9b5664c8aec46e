import { createRequire } from 'node:module';
import { dirname, posix } from 'node:path';
import type * as ts from 'typescript';
import { Cache } from '../base/cache';
import { isSource, isTypeScript } from '../solution/file-kinds';
import type { Solution } from '../solution/solution';
import { compilerOptions } from './options';
import { typescript } from './typescript';

export interface TypeProblem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

const ROOT = '/solution/';
const MOST_PROBLEMS = 100;
const UNKNOWN_NAME = /^Cannot find (name|namespace|module '[^.])|'typeof globalThis'/;
const parsed = new Cache<string, ts.SourceFile>(400);

const isTypeChecked = (path: string): boolean => isSource(path) && isTypeScript(path);

/** Checks the solution's source with our options: its own tsconfig.json has no say. */
export function typeProblemsOf(solution: Solution): TypeProblem[] {
  // Node's declarations double the time of a first check, and most solutions need none.
  const problems = check(solution, []);
  if (!problems.some(({ message }) => UNKNOWN_NAME.test(message))) return problems;
  return check(solution, [createRequire(__filename).resolve('@types/node/index.d.ts')]);
}

function check(solution: Solution, declarations: readonly string[]): TypeProblem[] {
  const compiler = typescript();
  const { options } = compiler.convertCompilerOptionsFromJson(
    { ...compilerOptions, types: [] },
    ROOT,
  );
  const sources = [...solution.keys()].filter(isTypeChecked).map((path) => ROOT + path);
  const program = compiler.createProgram([...sources, ...declarations], options, hostFor(solution));
  return program
    .getSourceFiles()
    .filter(({ fileName }) => sources.includes(fileName))
    .flatMap((file) => {
      const syntax = program.getSyntacticDiagnostics(file);
      return (syntax.length > 0 ? syntax : program.getSemanticDiagnostics(file)).map((problem) => ({
        file: file.fileName.slice(ROOT.length),
        line: file.getLineAndCharacterOfPosition(problem.start ?? 0).line + 1,
        message: compiler.flattenDiagnosticMessageText(problem.messageText, '\n'),
      }));
    })
    .slice(0, MOST_PROBLEMS);
}

/** Serves the solution and the standard declarations, so that no message can quote another file. */
function hostFor(solution: Solution): ts.CompilerHost {
  const compiler = typescript();
  const isStandard = /\/node_modules\/(typescript\/lib|@types\/node|undici-types)\/((?!\.\.).)*$/;
  const readFile = (name: string): string | undefined => {
    if (!name.startsWith(ROOT))
      return isStandard.test(name) ? compiler.sys.readFile(name) : undefined;
    return posix.basename(name) === 'package.json'
      ? undefined
      : solution.get(name.slice(ROOT.length));
  };
  return {
    readFile,
    fileExists: (name) =>
      name.startsWith(ROOT)
        ? readFile(name) !== undefined
        : isStandard.test(name) && compiler.sys.fileExists(name),
    getSourceFile: (name, target) => {
      const parse = (): ts.SourceFile =>
        compiler.createSourceFile(name, readFile(name) ?? '', target);
      if (!name.startsWith(ROOT)) return parsed.get(name, parse);
      // Not kept: a file that has been checked holds on to its whole program, and each save would add one.
      return readFile(name) === undefined ? undefined : parse();
    },
    jsDocParsingMode: compiler.JSDocParsingMode.ParseForTypeErrors,
    getDefaultLibFileName: (options) => compiler.getDefaultLibFilePath(options),
    getDefaultLibLocation: () => dirname(compiler.getDefaultLibFilePath({})),
    getCurrentDirectory: () => ROOT,
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
    writeFile: () => undefined,
  };
}
