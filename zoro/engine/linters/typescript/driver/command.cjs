// A project under the native compiler, or under one too old for api.cjs. It runs as a command.
"use strict";
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { BaseProject, isInside, refusalFor } = require("./project.cjs");

const DIAGNOSTIC = /^(?:(\S.*?)\((\d+),(\d+)\): )?error TS(\d+): (.*(?:\n[ \t].*)*)/gm;
const OUTPUTS = ["outDir", "declarationDir", "outFile", "tsBuildInfoFile"];

class Project extends BaseProject {
  constructor(config, compiler, request, projects) {
    super(config, request);
    this.command = compiler.command;
    this.projects = projects;
    const { text, diagnostics } = this.run("--project", config, "--showConfig");
    const shown = text.startsWith("{") ? JSON.parse(text) : {};
    this.settings = shown.compilerOptions ?? {};
    this.files = new Set(shown.files?.map((file) => path.resolve(this.folder, file)));
    this.refer(shown.references);
    this.refusal = refusalFor(diagnostics);
  }

  hasNewSettings() {
    return true; // The command cannot be shown the earlier ones.
  }

  check(wanted, owns) {
    const refusal = this.references.length ? this.buildReferences() : undefined;
    if (refusal) return { refusal };
    const strictness = Object.entries(this.strictness).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const options = ["--project", this.config, "--noEmit", "--emitDeclarationOnly", "false", ...strictness];
    // None is kept, since the command's test of whether it still holds overlooks some changes.
    const buildInfo = path.join(fs.mkdtempSync(path.join(this.request.temporary, "build-")), "tsbuildinfo");
    const checking = this.settings.noCheck ? ["--noCheck", "false"] : [];
    const full = this.run(...options, ...checking, "--incremental", "--tsBuildInfoFile", buildInfo, "--listFiles");
    const ofSettings = full.diagnostics.filter((each) => !each.path || each.path.endsWith(".json"));
    if (ofSettings.length) {
      // Even a harmless one keeps the command from going on.
      return { refusal: refusalFor(ofSettings) ?? `TS${ofSettings[0].code}: ${ofSettings[0].message}` };
    }
    const loaded = full.text.split("\n").filter((line) => path.isAbsolute(line));
    const isOwn = (each) => !each.path.includes("/node_modules/") && owns(each.path);

    // Asked only for its files, the compiler reports nothing but syntax.
    const syntax = full.diagnostics.length ? this.run(...options, "--listFilesOnly").diagnostics : [];
    if (syntax.length && !syntax.some((each) => wanted.has(each.path))) {
      return { refusal: `It stopped at a syntax error in ${syntax[0].path}: ${syntax[0].message}` };
    }
    const firsts = new Map(syntax.reverse().map((each) => [each.path, { ...each, syntax: true }]));
    const diagnostics = (syntax.length ? [...firsts.values()] : full.diagnostics).filter(isOwn);
    const own = loaded.filter((file) => this.files.has(file) && owns(file));
    return { diagnostics, loaded, affected: new Set(syntax.length ? [] : own) };
  }

  // The command reads references from their output. Zoro gives it a copy of the project to write in.
  buildReferences() {
    for (const project of this.projects.referenced(this.config)) {
      const names = OUTPUTS.map((name) => project.settings?.[name]).filter(Boolean);
      const outputs = [project.config, ...names.map((name) => path.resolve(project.folder, name))];
      const outside = outputs.find((file) => !isInside(`${file}/`, this.request.root));
      if (outside) return `It would write outside the repository, at ${outside}`;
      for (const file of outputs) this.unlinkAbove(file);
    }
    this.run("--build", ...this.references);
    return undefined;
  }

  // The copy only links to large ignored folders, and a write must not go through to them.
  unlinkAbove(file) {
    const steps = path.relative(this.request.root, file).split(path.sep);
    for (let depth = 1; depth <= steps.length; depth++) {
      const place = path.join(this.request.root, ...steps.slice(0, depth));
      if (fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(place);
    }
  }

  run(...args) {
    const options = { encoding: "utf8", maxBuffer: Infinity };
    const done = spawnSync(process.execPath, [this.command, ...args, "--pretty", "false"], options);
    const diagnostics = [...done.stdout.matchAll(DIAGNOSTIC)].map(([, file, line, column, code, message]) => ({
      code: Number(code),
      message,
      path: file && path.resolve(file),
      place: [Number(line), Number(column)],
    }));
    if (done.status !== 0 && !diagnostics.length) {
      process.stderr.write(done.stderr || done.stdout);
      process.exit(done.status ?? 1);
    }
    return { text: done.stdout, diagnostics };
  }
}

module.exports = { Project };
