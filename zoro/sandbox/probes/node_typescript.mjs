// Lets a counterexample import TypeScript where the project's runner cannot, with the project's own compiler.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, register } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";

const TYPESCRIPT = /\.[cm]?tsx?$/;

if (isMainThread) {
  process.setSourceMapsEnabled(true);
  register(import.meta.url);
}

function compilerFor(file) {
  try {
    return createRequire(file)("typescript");
  } catch {
    return null; // a new Node strips types itself
  }
}

export async function resolve(specifier, context, next) {
  if (!specifier.startsWith(".") || !TYPESCRIPT.test(context.parentURL ?? "")) return next(specifier, context);
  const target = fileURLToPath(new URL(specifier, context.parentURL));
  const stem = target.replace(/\.[cm]?jsx?$/, "");
  const source = [".ts", ".tsx", ".mts", ".cts", "/index.ts", "/index.tsx"].map((end) => stem + end).find(existsSync);
  return next(source ? pathToFileURL(source).href : specifier, context);
}

export async function load(url, context, next) {
  const fileName = url.startsWith("file:") && TYPESCRIPT.test(url) && fileURLToPath(url);
  const ts = fileName && compilerFor(fileName);
  if (!ts) return next(url, context);
  const settings = ts.findConfigFile(dirname(fileName), ts.sys.fileExists);
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  const own = settings && ts.getParsedCommandLineOfConfigFile(settings, {}, host)?.options;
  const compilerOptions = {
    target: ts.ScriptTarget.ES2022,
    jsx: own?.jsx,
    experimentalDecorators: own?.experimentalDecorators,
    emitDecoratorMetadata: own?.emitDecoratorMetadata,
    useDefineForClassFields: own?.useDefineForClassFields,
    module: ts.ModuleKind.ESNext,
    inlineSourceMap: true,
  };
  const { outputText } = ts.transpileModule(readFileSync(fileName, "utf8"), { fileName, compilerOptions });
  return { format: "module", source: outputText, shortCircuit: true };
}
