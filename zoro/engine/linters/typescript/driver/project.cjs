// One tsconfig.json. A subclass reads it, and has `check` and `hasNewSettings`.
"use strict";
const path = require("node:path");
const { cacheFile } = require("./cache.cjs");

const CACHED_PROJECTS = 64;
// No inputs, and demands on references that only a build makes.
const HARMLESS = new Set([18002, 18003, 6306, 6310]);

const isInside = (file, folder) => file.startsWith(folder + path.sep);

// Gives the reason why these errors in the settings keep the compiler from checking, if they do.
function refusalFor(diagnostics) {
  const first = diagnostics.find((diagnostic) => !HARMLESS.has(diagnostic.code));
  return first && `TS${first.code}: ${first.message.split("\n")[0]}`;
}

class BaseProject {
  constructor(config, request) {
    this.config = config;
    this.request = request;
    this.folder = path.dirname(config);
    this.files = new Set();
    this.references = [];
    this.refusal = undefined;
  }

  // Whether the file lies where this project's files do.
  mayList(file) {
    return Boolean(this.request.config) || isInside(file, this.folder);
  }

  refer(references = []) {
    const files = references.map((reference) => path.resolve(this.folder, reference.path));
    this.references = files.map((file) => (file.endsWith(".json") ? file : `${file}/tsconfig.json`));
  }

  // The checks that the trusted commit has switched on, and this version has not.
  get strictness() {
    return this.request.strictness.get(this.config) ?? {};
  }

  cached(ending) {
    const { cache, project, root } = this.request;
    return cacheFile(cache, project + path.relative(root, this.config), CACHED_PROJECTS, ending);
  }
}

module.exports = { BaseProject, isInside, refusalFor };
