// A project under a compiler with the JavaScript API, which checks only the files that it must.
"use strict";
const fs = require("node:fs");
const { affectedFiles } = require("./affected.cjs");
const { createHost } = require("./host.cjs");
const { loadCompiler } = require("./loading.cjs");
const { Survey } = require("./partial.cjs");
const { BaseProject, refusalFor } = require("./project.cjs");
const { rememberingChecker } = require("./remembering.cjs");

const SCRIPT = /\.[cm]?[jt]sx?$/;
// Nothing is written. Declarations are made in memory, to compare what a file offers.
const OVERRIDES = {
  noEmit: true,
  noCheck: false,
  emitDeclarationOnly: undefined,
  declarationMap: undefined,
  stripInternal: false,
  removeComments: true,
};

const complaintsOf = (program) => [...program.getOptionsDiagnostics(), ...program.getGlobalDiagnostics()];

class Project extends BaseProject {
  constructor(config, compiler, request, projects) {
    super(config, request);
    this.projects = projects;
    this.ts = loadCompiler(compiler.folder, request.cache);
    this.parsed = this.parse(this.ts.sys.readFile);
    this.options = { ...this.parsed.options, ...this.strictness, ...OVERRIDES };
    this.files = new Set(this.parsed.fileNames);
    this.refer(this.parsed.projectReferences);
    this.refuseFor(this.ts.getConfigFileParsingDiagnostics(this.parsed));
  }

  parse(readFile) {
    const unread = { options: {}, fileNames: [], errors: [] };
    const onUnRecoverableConfigFileDiagnostic = (diagnostic) => unread.errors.push(diagnostic);
    const host = { ...this.ts.sys, readFile, onUnRecoverableConfigFileDiagnostic };
    return this.ts.getParsedCommandLineOfConfigFile(this.config, undefined, host) ?? unread;
  }

  refuseFor(diagnostics) {
    this.refusal = refusalFor(diagnostics.map((diagnostic) => this.plain(diagnostic)));
    return this.refusal;
  }

  hasNewSettings() {
    const { before, settingsChanged } = this.request;
    if (!settingsChanged) return false;
    const read = (file) => (before.has(file) ? before.get(file) ?? undefined : this.ts.sys.readFile(file));
    const settings = (parsed) => JSON.stringify([parsed.options, parsed.fileNames, parsed.projectReferences]);
    return settings(this.parse(read)) !== settings(this.parsed);
  }

  check(wanted, owns) {
    const couldHold = (file) => this.options.allowJs || this.options.checkJs || !/jsx?$/.test(file);
    if (wanted.size && ![...wanted].some(couldHold) && !this.mayBeAffected()) {
      return { diagnostics: [], loaded: [], affected: new Set() };
    }
    const survey = new Survey(this);
    const part = survey.partFor(wanted);
    return (part && this.checkPart(part, wanted, owns)) ?? this.checkWhole(survey, wanted, owns);
  }

  // Undefined if it turns out that the part is not enough.
  checkPart({ roots, loaded, holds }, wanted, owns) {
    const host = createHost(this);
    const program = this.createProgram(roots, host);
    if (complaintsOf(program).length || !holds(program)) return undefined;
    const result = this.judge(program, host, wanted, owns);
    if (result.affected.size === result.loaded.length) return undefined;
    return { ...result, loaded: [...new Set([...loaded, ...result.loaded])] };
  }

  checkWhole(survey, wanted, owns) {
    const host = createHost(this);
    const [manifests, { readFile }] = [new Set(), host];
    host.readFile = (file) => {
      if (file.endsWith("/package.json")) manifests.add(file);
      return readFile(file);
    };
    const program = this.createProgram(this.parsed.fileNames, host);
    if (this.refuseFor(complaintsOf(program))) return this;
    const result = this.judge(program, host, wanted, owns);
    survey.record(program, manifests);
    return result;
  }

  judge(program, host, wanted, owns) {
    const { before } = this.request;
    const filesAt = (paths) => [...paths].map((file) => program.getSourceFile(file)).filter(Boolean);
    const isBroken = (file) => program.getSyntacticDiagnostics(file).length > 0;
    const loaded = program.getSourceFiles().map((file) => file.fileName);

    // The errors of the files that the change left alone would be the echo of a syntax error.
    const broken = filesAt(wanted).filter((file) => before?.has(file.fileName) && isBroken(file));
    const affected = before && !broken.length ? this.affected(program) : new Set();
    const others = [...affected].filter((file) => !file.includes("/node_modules/") && owns(file));
    const files = filesAt(new Set([...wanted, ...others]));

    const isWhole = !before && files.length > this.files.size / 2;
    const checker = isWhole ? rememberingChecker(this, program, host) : program;
    const diagnostics = files.flatMap((file) =>
      isBroken(file)
        ? [{ ...this.plain(program.getSyntacticDiagnostics(file)[0]), syntax: true }]
        : checker.getSemanticDiagnostics(file).filter((each) => each.file).map((each) => this.plain(each)),
    );
    return { diagnostics, loaded, affected };
  }

  // Whether the change holds more than plain JavaScript, which this project cannot load.
  mayBeAffected() {
    return [...(this.request.before?.keys() ?? [])].some((file) => !/jsx?$/.test(file));
  }

  affected(program) {
    const { before, causes } = this.request;
    const isNew = this.hasNewSettings() || causes.some((file) => file.endsWith("/package.json"));
    const gone = [...before.keys()].filter((file) => !fs.existsSync(file));
    const moved = gone.length > 0 || [...before.values()].includes(null);
    const earlier = () => {
      const kept = program.getRootFileNames().filter((file) => before.get(file) !== null);
      const roots = [...kept, ...gone.filter((file) => SCRIPT.test(file) && this.mayList(file))];
      return this.createProgram(roots, createHost(this, before), moved ? undefined : program);
    };
    const files = isNew ? program.getSourceFiles() : affectedFiles(this.ts, program, earlier, before, moved);
    return new Set([...files].map((file) => file.fileName));
  }

  createProgram(rootNames, host, oldProgram) {
    const { options, parsed } = this;
    const { projectReferences } = parsed;
    return this.ts.createProgram({ rootNames, options, projectReferences, host, oldProgram });
  }

  plain({ file, start, length, code, messageText }) {
    const message = this.ts.flattenDiagnosticMessageText(messageText, "\n");
    if (!file) return { code, message };
    const ends = [start, start + length].map((offset) => file.getLineAndCharacterOfPosition(offset));
    const place = ends.flatMap(({ line, character }) => [line + 1, character + 1]);
    return { code, message, path: file.fileName, place };
  }
}

module.exports = { Project };
