// Finds the project of a file as an editor does: the nearest tsconfig.json, then its references.
"use strict";
const path = require("node:path");
const { isInside } = require("./project.cjs");

class Projects {
  constructor(request) {
    this.request = request;
    this.known = new Map();
    // `compilers` has the folder of the compiler for each tsconfig.json.
    this.configs = [...request.compilers.keys()].sort((one, other) => other.length - one.length);
  }

  // The project that lists a file, else the nearest, whose files may import it.
  of(file) {
    return this.listing(file) ?? this.around(file)[0];
  }

  // The project that lists a file. One that the compiler refuses may be meant to.
  listing(file) {
    for (const config of this.above(file)) {
      const found = this.first(config, (project) => project.files.has(file));
      const refused = (project) => project.refusal && project.mayList(file);
      const project = found ?? this.first(config, refused);
      if (project) return project;
    }
    return undefined;
  }

  // The projects to which a file belongs by its place alone, the nearest first.
  around(file) {
    for (const config of this.above(file)) {
      const near = this.family(config).filter((project) => project.mayList(file));
      if (near.length) return near.sort((one, other) => other.folder.length - one.folder.length);
    }
    return [];
  }

  // Those under the same tsconfig.json, such as tsconfig.app.json and tsconfig.test.json.
  siblings(project) {
    const [home] = this.above(project.config);
    return home ? this.family(home).filter((other) => this.above(other.config)[0] === home) : [];
  }

  all() {
    return this.configs.flatMap((config) => this.family(config));
  }

  above(file) {
    const named = this.request.config;
    return named ? [named] : this.configs.filter((config) => isInside(file, path.dirname(config)));
  }

  // A project and all that it refers to, without those that only hold references.
  family(config) {
    return [...this.referenced(config)].filter((project) => project.files.size || project.refusal);
  }

  first(config, fits) {
    for (const project of this.referenced(config)) if (fits(project)) return project;
    return undefined;
  }

  *referenced(config) {
    const configs = new Set([config]);
    for (const each of configs) {
      const project = this.open(each, config);
      yield project;
      for (const reference of project.references) configs.add(reference);
    }
  }

  open(config, referrer) {
    if (!this.known.has(config)) {
      const { compilers } = this.request;
      const compiler = compilers.get(this.above(config)[0] ?? referrer);
      // A compiler with the API can check single files. The others run as a command.
      const { Project } = require(compiler.hasApi ? "./api.cjs" : "./command.cjs");
      this.known.set(config, new Project(config, compiler, this.request, this));
    }
    return this.known.get(config);
  }
}

module.exports = { Projects };
