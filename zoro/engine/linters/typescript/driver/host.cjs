// How the compiler reads a project: as it is or as it was, and always from sources, not from builds.
"use strict";
const path = require("node:path");
const { isInside } = require("./project.cjs");

const parsedFiles = new Map(); // which programs share

// `before` has the earlier text of each changed file, or null for one that is new.
function createHost(project, before = new Map()) {
  const { ts, options } = project;
  const host = ts.createCompilerHost(options);
  const { readFile, fileExists, directoryExists } = host;
  const earlier = [...before.keys()];
  host.readFile = (file) => (before.has(file) ? before.get(file) ?? undefined : readFile(file));
  host.fileExists = remembering((file) => (before.has(file) ? before.get(file) !== null : fileExists(file)));
  host.directoryExists = remembering(
    (folder) => directoryExists(folder) || earlier.some((file) => isInside(file, folder)),
  );
  host.realpath = remembering(host.realpath);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  // References need not be built, as in an editor.
  host.useSourceOfProjectReferenceRedirect = () => true;
  shareParsedFiles(ts, host, options, before);
  if (project.request.workspace.size) resolveWorkspaceToSources(project, host);
  return host;
}

function remembering(look) {
  const answers = new Map();
  return (name) => {
    if (!answers.has(name)) answers.set(name, look(name));
    return answers.get(name);
  };
}

function shareParsedFiles(ts, host, options, before) {
  const { getSourceFile } = host;
  const settings = ts.createDocumentRegistry().getKeyForCompilationSettings(options);
  host.getSourceFile = (file, how, ...rest) => {
    const key = [ts.version, settings, how.impliedNodeFormat, before.has(file), file].join();
    if (!parsedFiles.has(key)) parsedFiles.set(key, getSourceFile(file, how, ...rest));
    return parsedFiles.get(key);
  };
}

// A package of the workspace may be unbuilt, or built from an older version, and no reference says so.
function resolveWorkspaceToSources(project, host) {
  const { ts, request, projects } = project;
  const cache = ts.createModuleResolutionCache(request.root, host.getCanonicalFileName, project.options);
  const borrowed = new Set(); // the projects of the sources that stand in for a build
  const referenced = () => [...projects.referenced(project.config)];
  const isBuild = (file) =>
    /\.(?:d\.[cm]?ts|[cm]?js)$/.test(file) && !file.includes("/node_modules/") && !request.declarations.has(file);

  const resolve = (literal, importer, redirected, file) => {
    const home = [...borrowed].find((other) => other.files.has(importer));
    const options = home?.options ?? redirected?.commandLine.options ?? project.options;
    const mode = ts.getModeForUsageLocation(file, literal, options);
    const shared = home ? undefined : cache;
    const found = ts.resolveModuleName(literal.text, importer, options, host, shared, redirected, mode);
    const source = request.workspace.get(literal.text);
    const built = found.resolvedModule?.resolvedFileName;
    if (!source || (built && !isBuild(built)) || !host.fileExists(source)) return found;
    const owner = projects.listing(source);
    if (built && referenced().includes(owner)) return found;
    if (owner?.options && owner !== project) borrowed.add(owner);
    const extension = path.extname(source);
    return { resolvedModule: { resolvedFileName: source, extension, isExternalLibraryImport: true } };
  };
  host.getModuleResolutionCache = () => cache;
  host.resolveModuleNameLiterals = (literals, importer, redirected, _, file) =>
    literals.map((literal) => resolve(literal, importer, redirected, file));
}

module.exports = { createHost };
