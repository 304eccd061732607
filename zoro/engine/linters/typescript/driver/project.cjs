// One tsconfig.json. A subclass reads it, and has `check` and `hasNewSettings`.
"use strict";
const fs = require("node:fs");
const path = require("node:path");

const CACHED_PROJECTS = 64; // which bounds the cache's size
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

  // A file in Zoro's cache. The compiler checks what it holds, so projects can share a few.
  get buildInfo() {
    const { cache, project } = this.request;
    if (!cache) return undefined;
    const name = project + path.relative(this.request.root, this.config);
    const slot = require("node:crypto").createHash("sha256").update(name).digest()[0] % CACHED_PROJECTS;
    try {
      fs.mkdirSync(cache, { recursive: true, mode: 0o700 });
      fs.accessSync(cache, fs.constants.W_OK);
    } catch {
      return undefined;
    }
    return path.join(cache, `${slot}.tsbuildinfo`);
  }
}

module.exports = { BaseProject, isInside, refusalFor };
