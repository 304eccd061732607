// Checks a whole program, and spares the files for which the stored build information still holds.
//
// The compiler's own test of that overlooks some options, changes to globals, and an import
// that now leads elsewhere. So those are stored too, and compared first.
"use strict";
const path = require("node:path");
const { store } = require("./cache.cjs");
const { isGlobal } = require("./partial.cjs");

function rememberingChecker(project, program, host) {
  const { ts, folder, parsed } = project;
  const cacheFile = project.cached(".tsbuildinfo");
  if (!cacheFile) return program;
  // Its paths run from the project, wherever a copy of that stands.
  const name = path.join(folder, "zoro.tsbuildinfo");
  const options = { ...project.options, incremental: true, tsBuildInfoFile: name };
  delete options.outFile; // `undefined` would be stored as a path, and void all that is stored
  const premises = premisesOf(project, program);
  const stored = storedUnder(premises, ts.sys.readFile(cacheFile));
  const readFile = (file) => (file === name ? stored : host.readFile(file));
  const known = ts.readBuilderProgram(options, { ...host, readFile });
  const { fileNames: rootNames, projectReferences } = parsed;
  const fresh = ts.createProgram({ rootNames, options, projectReferences, host, oldProgram: program });
  for (const file of fresh.getSourceFiles()) file.version = ts.sys.createHash(file.text);
  const builder = ts.createEmitAndSemanticDiagnosticsBuilderProgram(fresh, host, known);
  builder.getSemanticDiagnostics();
  builder.emitBuildInfo((_, text) => store(cacheFile, JSON.stringify({ ...premises, text })));
  return builder;
}

function premisesOf({ ts, options, request }, program) {
  const portable = (value) => JSON.stringify(value).replaceAll(request.root, "");
  const [targets, imported] = [{}, new Map(program.getSourceFiles().map((file) => [file.path, []]))];
  program.forEachResolvedModule(({ resolvedModule }, specifier, mode, importer) => {
    const target = resolvedModule?.resolvedFileName ?? null;
    targets[portable([importer, specifier, mode])] = portable(target);
    const file = target && program.getSourceFile(target);
    if (file) imported.get(importer)?.push(file);
  });
  // The set grows as it is read, by the files from which the globals may take their types.
  const globals = new Set(program.getSourceFiles().filter((file) => isGlobal(ts, file)));
  for (const file of globals) for (const other of imported.get(file.path) ?? []) globals.add(other);
  const texts = [...globals].map((file) => [file.fileName, ts.sys.createHash(file.text)]);
  return { setting: ts.sys.createHash(portable([options, texts])), targets };
}

// Gives the build information of a cache file, unless it was made under other premises.
function storedUnder({ setting, targets }, cached) {
  try {
    const stored = JSON.parse(cached);
    const isRetargeted = (key) => key in targets && targets[key] !== stored.targets[key];
    return stored.setting === setting && !Object.keys(stored.targets).some(isRetargeted) ? stored.text : undefined;
  } catch {
    return undefined;
  }
}

module.exports = { rememberingChecker };
