// Finds the files whose errors a change can alter.
//
// A name is altered when the compiler declares it otherwise than before, or when its declaration
// uses an altered name. A file is affected when it has or imports an altered name.
"use strict";
const { ALL, GLOBAL, isScript, partsOf, surfaceText, wordsIn } = require("./parts.cjs");

// Of the others, such as JavaScript and JSON, any part may decide any type.
const isTypeScript = (file) => /\.[cm]?tsx?$/.test(file.fileName);

// `earlier` makes the program as it was. `moved` tells whether files came or went.
function affectedFiles(ts, program, earlier, before, moved) {
  const edited = [...before.keys()].map((name) => program.getSourceFile(name)).filter(Boolean);
  const reshaped = edited.filter((file) => !hasSameSurface(ts, file, before.get(file.fileName)));
  if (!reshaped.length && !moved) return [];

  const old = earlier();
  if (globalFiles(ts, old) !== globalFiles(ts, program)) return program.getSourceFiles();
  const spread = new Spread(ts, program);
  for (const file of reshaped) spread.alter(file, alteredNames(ts, old, program, file));
  if (moved) spread.alterRetargeted(old);
  return spread.finish();
}

// Whether other files may see that a file on disk differs from its earlier text.
function isReshaped(ts, name, text) {
  const file = ts.createSourceFile(name, ts.sys.readFile(name) ?? "", ts.ScriptTarget.Latest, true);
  return !hasSameSurface(ts, file, text);
}

function hasSameSurface(ts, file, text) {
  if (text === null || !isTypeScript(file)) return false;
  const old = ts.createSourceFile(file.fileName, text, file.languageVersion, true);
  const references = (each) => each.text.match(/^\/\/\/.*/gm)?.join();
  return references(old) === references(file) && surfaceText(ts, old, old) === surfaceText(ts, file, file);
}

function globalFiles(ts, program) {
  program.getTypeChecker(); // which tells the CommonJS modules from scripts
  const isGlobal = (file) => isScript(ts, file) || file.moduleAugmentations?.length;
  const names = program.getSourceFiles().filter(isGlobal).map((file) => file.fileName);
  return names.sort().join("\n");
}

function alteredNames(ts, old, program, file) {
  const oldFile = old.getSourceFile(file.fileName);
  if (!oldFile || !isTypeScript(file)) return [ALL];
  const emitted = [declarationsOf(ts, old, oldFile), declarationsOf(ts, program, file)];
  const [was, now] = emitted.every(Boolean) ? emitted : [oldFile, file];
  const [earlier, later] = [shapes(ts, was, old, oldFile), shapes(ts, now, program, file)];
  const names = new Set([...earlier.keys(), ...later.keys()].filter((name) => earlier.get(name) !== later.get(name)));
  const stars = (each) => partsOf(ts, each).filter((part) => part.passesOn).map((part) => describe(ts, each, part));
  if (!stars(was).every((star) => stars(now).includes(star))) names.add(ALL);
  closeOver(ts, partsOf(ts, now), names);
  return names;
}

// The file as its .d.ts, in which inferred types are written out. Undefined if there can be none.
function declarationsOf(ts, program, file) {
  let text;
  const { diagnostics } = program.emit(file, (_, written) => (text = written), undefined, true, undefined, true);
  if (text === undefined || diagnostics.length) return undefined;
  return ts.createSourceFile("shape.d.ts", text, ts.ScriptTarget.Latest, true);
}

// For each name, the text that declares it and, for an export, the file that it comes from.
function shapes(ts, declarations, program, file) {
  const found = new Map();
  const add = (name, text) => found.set(name, `${found.get(name) ?? ""}\n${text}`);
  for (const part of partsOf(ts, declarations)) {
    for (const name of part.names) add(name, describe(ts, declarations, part));
  }
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(file);
  for (const symbol of module ? checker.getExportsOfModule(module) : []) {
    add(symbol.name, symbol.declarations?.[0]?.getSourceFile().fileName);
  }
  return found;
}

function describe(ts, file, { from, takes, typeOnly, node }) {
  return [from?.text, takes, typeOnly, node && surfaceText(ts, file, node)].join();
}

// Adds the names whose declarations use one of the names.
function closeOver(ts, parts, names) {
  const own = parts.filter((part) => part.node && !part.from);
  for (let size = 0; size < names.size; ) {
    size = names.size;
    for (const part of own) {
      part.words ??= [...wordsIn(ts, part.node)];
      if (names.has(ALL) || part.words.some((word) => names.has(word))) {
        for (const name of part.names) names.add(name);
      }
    }
  }
}

class Spread {
  constructor(ts, program) {
    this.ts = ts;
    this.program = program;
    this.altered = new Map(); // the names of each affected file
    this.waiting = new Set();
    this.parts = new Map();
    this.importers = new Map();
    const own = program.getSourceFiles().filter((file) => !file.fileName.includes("/node_modules/"));
    this.imports = own.flatMap((file) =>
      file.imports.filter((from) => from.pos >= 0).map((from) => [file, from, targetOf(program, from)]),
    );
    for (const [file, from, target] of this.imports) {
      if (!this.importers.has(target)) this.importers.set(target, []);
      this.importers.get(target).push([file, from]);
    }
  }

  alter(file, names) {
    const known = this.altered.get(file) ?? new Set();
    const size = known.size;
    for (const name of names) known.add(name);
    if (known.size === size) return;
    this.altered.set(file, known);
    this.waiting.add(file);
  }

  // An import leads elsewhere when a file came or went.
  alterRetargeted(old) {
    for (const [file, from, target] of this.imports) {
      const earlier = old.getSourceFile(file.fileName)?.imports.find((each) => each.text === from.text);
      if (earlier && targetOf(old, earlier) !== target) this.pass(file, from, new Set([ALL]));
    }
  }

  // Takes the altered names of a module through one import of it.
  pass(file, from, names) {
    if (!this.parts.has(file)) this.parts.set(file, partsOf(this.ts, file));
    const parts = this.parts.get(file);
    const isTaken = ({ takes }) => names.has(ALL) || takes === ALL || names.has(takes);
    const taken = parts.filter((part) => part.from === from && isTaken(part));
    if (!taken.length && isTypeScript(file)) return;
    const local = new Set(isTypeScript(file) ? taken.flatMap((part) => part.names) : [ALL]);
    closeOver(this.ts, parts, local);
    // The specifier marks the file as affected, though it may have no altered name.
    this.alter(file, [...local, ...(taken.some((part) => part.passesOn) ? names : []), `"${from.text}"`]);
  }

  finish() {
    for (const file of this.waiting) {
      this.waiting.delete(file);
      const names = this.altered.get(file);
      if (names.has(GLOBAL) || (names.has(ALL) && isScript(this.ts, file))) return this.program.getSourceFiles();
      for (const [importer, from] of this.importers.get(file.fileName) ?? []) this.pass(importer, from, names);
    }
    return this.altered.keys();
  }
}

// The name of the file that a specifier loads.
function targetOf(program, from) {
  const symbol = program.getTypeChecker().getSymbolAtLocation(from);
  return symbol?.declarations?.[0]?.getSourceFile().fileName;
}

module.exports = { affectedFiles, isReshaped, targetOf };
