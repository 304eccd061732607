// Asks the project's compiler about some files, and about those that a change can affect.
// It starts in the project's root, and is given a file with the request and one for the reply.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { Projects } = require("./projects.cjs");

class Run {
  constructor(request) {
    this.request = request;
    this.projects = new Projects(request);
    this.queue = new Map(); // for each project to load, the files that it must check
    this.checked = new Set();
    this.reply = { diagnostics: [], refusals: [], uncovered: [], consulted: [] };
  }

  answer() {
    const { files, causes, settingsChanged, before, links } = this.request;
    for (const file of files) this.enqueue(this.projects.of(file), file);
    for (const file of causes) this.enqueueAll(this.projects.around(file));
    for (const [importer, target] of links) {
      // A file that no project lists is judged by those that import it.
      const isStray = before?.has(target) && !this.projects.listing(target);
      if (isStray) this.enqueue(this.projects.of(importer), target);
    }
    if (settingsChanged) {
      this.enqueueAll(this.projects.all().filter((project) => project.hasNewSettings()));
    }
    // The queue grows as it is read.
    for (const [project, wanted] of this.queue) this.check(project, wanted);
    this.reply.uncovered = files.filter((file) => !this.checked.has(file));
    return this.reply;
  }

  enqueue(project, file) {
    if (!project) return;
    if (!this.queue.has(project)) this.queue.set(project, new Set());
    if (file) this.queue.get(project).add(file);
  }

  enqueueAll(projects) {
    for (const project of projects) this.enqueue(project);
  }

  check(project, wanted) {
    // A file is judged by its own project's options, though others may load it too.
    const owns = (file) => (this.projects.listing(file) ?? project) === project;
    const result = project.refusal ? project : project.check(wanted, owns);
    if (result.refusal) {
      this.reply.refusals.push({ config: project.config, reason: result.refusal, paths: [...wanted] });
      for (const file of wanted) this.checked.add(file);
      return;
    }
    this.reply.diagnostics = this.reply.diagnostics.concat(result.diagnostics);
    this.reply.consulted = this.reply.consulted.concat(result.loaded);
    for (const file of result.loaded) this.checked.add(file);
    if (this.request.before) this.follow(project, result.affected);
  }

  // Adds the other projects that import an affected file.
  follow(project, affected) {
    if (!affected.size) return;
    for (const file of affected) this.enqueue(this.projects.listing(file));
    for (const [importer, target] of this.request.links) {
      if (affected.has(target)) this.enqueue(this.projects.of(importer));
    }
    this.enqueueAll(this.projects.siblings(project));
  }
}

// Gives the request with absolute paths.
function located(request, root) {
  const at = (name) => path.resolve(root, name);
  const entries = (table) =>
    table && new Map(Object.entries(table).map(([name, value]) => [at(name), value]));
  return {
    ...request,
    root,
    config: request.config && at(request.config),
    compilers: entries(request.compilers),
    strictness: entries(request.strictness),
    before: entries(request.before),
    files: request.files.map(at),
    causes: request.causes.map(at),
    declarations: new Set(request.declarations.map(at)),
    links: request.links.map((link) => link.map(at)),
    workspace: new Map(Object.entries(request.workspace).map(([name, file]) => [name, at(file)])),
  };
}

const request = located(JSON.parse(fs.readFileSync(process.argv[2], "utf8")), process.cwd());
fs.writeFileSync(process.argv[3], JSON.stringify(new Run(request).answer()));
