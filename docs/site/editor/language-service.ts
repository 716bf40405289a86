import ts from 'typescript';

const FILE = '/your-code.ts';
const NO_ERROR_PAST = 50;

/** A piece of the code, and what TypeScript says of it. */
export interface Remark {
  readonly from: number;
  readonly to: number;
  readonly message: string;
}

/** The files that the reader's code can see, by path, and the file behind each name that it may import. */
export interface Library {
  readonly files: Readonly<Record<string, string>>;
  readonly paths: Record<string, string[]>;
}

/** TypeScript's own view of one file. It reads the code, and never runs it. */
export function languageService({ files, paths }: Library) {
  let [current, version] = ['', 0];
  const read = (path: string): string | undefined => (path === FILE ? current : files[path]);
  const service = ts.createLanguageService({
    getCompilationSettings: () => ({
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ['lib.es2023.d.ts', 'lib.webworker.d.ts'],
      strict: true,
      types: [],
      paths,
    }),
    getScriptFileNames: () => [FILE],
    getScriptVersion: (path) => (path === FILE ? `${version}` : ''),
    getScriptSnapshot(path) {
      const text = read(path);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    getCurrentDirectory: () => '/',
    getDefaultLibFileName: () => '/lib.es2023.d.ts',
    fileExists: (path) => read(path) !== undefined,
    readFile: read,
  });

  function reading(code: string): ts.LanguageService {
    if (code !== current) [current, version] = [code, version + 1];
    return service;
  }

  return {
    errors(code: string): Remark[] {
      const syntax = reading(code).getSyntacticDiagnostics(FILE);
      const found = syntax.length > 0 ? syntax : service.getSemanticDiagnostics(FILE);
      return found.slice(0, NO_ERROR_PAST).map(({ start = 0, length = 0, messageText }) => ({
        from: start,
        to: start + length,
        message: ts.flattenDiagnosticMessageText(messageText, '\n'),
      }));
    },
    completions(code: string, at: number) {
      const { entries = [] } = reading(code).getCompletionsAtPosition(FILE, at, {}) ?? {};
      return entries.map(({ name, kind, sortText }) => ({ label: name, type: kind as string, sortText }));
    },
    /** The type of what stands here, and its doc comment. */
    describe(code: string, at: number): (Remark & { comment: string }) | undefined {
      const info = reading(code).getQuickInfoAtPosition(FILE, at);
      if (!info) return undefined;
      const { start, length } = info.textSpan;
      const [message, comment] = [info.displayParts, info.documentation].map(ts.displayPartsToString);
      return { from: start, to: start + length, message, comment };
    },
  };
}

export type LanguageService = ReturnType<typeof languageService>;
