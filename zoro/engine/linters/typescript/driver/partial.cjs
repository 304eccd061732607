// Loads only the part of a project that a few files need: what they import, and what is global.
//
// A survey of the last whole program tells which files those are. It holds no text of any file.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { isReshaped, targetOf } = require("./affected.cjs");
const { store } = require("./cache.cjs");
const { isScript } = require("./parts.cjs");

const MAX_EDITED = 20; // files since the survey, past which a new one is made
const ROOT = "<root>"; // which may be another copy of the project each time
const isInstalled = (file) => file.includes("/node_modules");

function isGlobal(ts, file) {
  const adds = file.moduleAugmentations?.length || file.libReferenceDirectives.length;
  return Boolean(isScript(ts, file) || adds || file.symbol?.globalExports);
}

const referencesOf = (file) => [...file.referencedFiles, ...file.typeReferenceDirectives];
const shortHash = (ts, name) => ts.sys.createHash(name).slice(0, 12);

// The names by which a file brings others into the program.
function requestsOf(ts, file) {
  const names = [...file.imports.map((from) => from.text), ...referencesOf(file).map((each) => each.fileName)];
  return names.map((name) => shortHash(ts, name));
}

class Survey {
  constructor(project) {
    this.project = project;
    this.ts = project.ts;
    this.root = project.request.root;
    // With these options, which files are roots decides errors.
    const { composite, preserveSymlinks } = project.options;
    const isPlain = !composite && !preserveSymlinks && !project.references.length;
    this.file = isPlain ? project.cached(".survey") : undefined;
  }

  get setting() {
    const { folder, options, parsed, request } = this.project;
    const homes = [".", path.relative(this.root, folder)];
    const packages = homes.map((home) => this.mark(path.join(request.project, home, "node_modules")));
    const text = JSON.stringify([this.ts.version, options, parsed.fileNames, [...request.workspace], packages]);
    return this.ts.sys.createHash(text.replaceAll(this.root, ROOT));
  }

  mark(file) {
    if (!isInstalled(file)) return this.ts.sys.createHash(this.ts.sys.readFile(file) ?? "\0");
    const status = fs.statSync(file, { throwIfNoEntry: false });
    return [status?.ino, status?.mtimeMs, status?.size].join();
  }

  // `manifests` are the files by which the program found its modules.
  record(program, manifests) {
    if (!this.file) return;
    const { ts } = this;
    const files = program.getSourceFiles().filter((file) => !program.isSourceFileDefaultLibrary(file));
    const own = files.filter((file) => !isInstalled(file.fileName));
    const loaded = program.getSourceFiles().map((file) => file.fileName);
    const describe = (file) => ({
      mark: ts.sys.createHash(file.text),
      requests: requestsOf(ts, file),
      imports: file.imports.filter((from) => from.pos >= 0).map((from) => targetOf(program, from)),
    });
    const fixed = [...manifests, ...loaded.filter(isInstalled)];
    const survey = {
      setting: this.setting,
      loaded,
      globals: files.filter((file) => isGlobal(ts, file)).map((file) => file.fileName),
      own: own.map((file) => [file.fileName, describe(file)]),
      fixed: fixed.map((file) => [file, this.mark(file)]),
    };
    store(this.file, JSON.stringify(survey).replaceAll(`"${this.root}/`, `"${ROOT}/`));
  }

  // Gives the part for these files, or undefined where only the whole program will do.
  partFor(wanted) {
    const { before, causes } = this.project.request;
    const hasMoved = causes.length || [...(before?.values() ?? [])].includes(null);
    const survey = !hasMoved && wanted.size * 2 <= this.project.files.size && this.read();
    if (!survey) return undefined;
    const own = new Map(survey.own);
    const edited = [...own.keys()].filter((file) => this.mark(file) !== own.get(file).mark);
    if (edited.length > MAX_EDITED || edited.some((file) => survey.globals.includes(file))) return undefined;

    const changed = [...(before?.keys() ?? [])];
    const reshaped = changed.filter((file) => isReshaped(this.ts, file, before.get(file)));
    // An edit since the survey may have added an import of a reshaped file.
    const seeds = [...reshaped.filter((file) => own.has(file)), ...edited];
    const users = reshaped.length ? withImporters(seeds, own) : [];
    const needed = [...wanted, ...edited, ...changed].filter((file) => own.has(file));
    const listed = new Set([...needed, ...users].filter((file) => this.project.files.has(file)));
    const globals = survey.globals.map((file) => (isInstalled(file) ? fs.realpathSync(file) : file));
    const keepsRequests = (file) => {
      const requests = requestsOf(this.ts, file);
      return own.get(file.fileName).requests.every((one) => requests.includes(one));
    };
    const holds = (program) => {
      const isAsSurveyed = (file) => file && !isGlobal(this.ts, file) && keepsRequests(file);
      const mayHide = (name) => own.has(name) && this.mayHideNewGlobal(program, name, own.get(name).requests);
      return edited.every((name) => isAsSurveyed(program.getSourceFile(name))) && !changed.some(mayHide);
    };
    return { roots: [...new Set([...globals, ...listed, ...needed])], loaded: survey.loaded, holds };
  }

  // A survey that has seen a new import lists the globals behind it, as if they were there before.
  mayHideNewGlobal(program, name, surveyed) {
    const { ts } = this;
    const file = program.getSourceFile(name);
    if (!file) return true;
    const old = ts.preProcessFile(this.project.request.before.get(name), true, true);
    const earlier = [...old.importedFiles, ...referencesOf(old)].map((each) => each.fileName);
    const isUnlisted = (from) => from.pos >= 0 && !this.project.files.has(targetOf(program, from));
    const unlisted = file.imports.filter(isUnlisted).map((from) => from.text);
    const requests = [...unlisted, ...referencesOf(file).map((each) => each.fileName)];
    return requests.some((one) => !earlier.includes(one) && surveyed.includes(shortHash(ts, one)));
  }

  read() {
    try {
      const survey = JSON.parse(fs.readFileSync(this.file, "utf8").replaceAll(ROOT, () => this.root));
      const isFixed = ([file, mark]) => this.mark(file) === mark;
      return survey.setting === this.setting && survey.fixed.every(isFixed) && survey;
    } catch {
      return undefined;
    }
  }
}

function withImporters(files, own) {
  const importers = new Map([...own.keys()].map((file) => [file, []]));
  for (const [file, { imports }] of own) for (const target of imports) importers.get(target)?.push(file);
  const found = new Set(files);
  for (const file of found) for (const importer of importers.get(file)) found.add(importer);
  return found;
}

module.exports = { Survey, isGlobal };
