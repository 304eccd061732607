// Hands Vitest's results to node_vitest.cjs. Vitest 3 has both hooks; earlier and later ones have one each.
const report = globalThis[Symbol.for("zoro.report")];

export default class {
  onInit = globalThis[Symbol.for("zoro.measure")];
  onTaskUpdate = globalThis[Symbol.for("zoro.started")];

  onFinished(files = [], errors = []) {
    report(files, errors);
  }

  onTestRunEnd(modules, errors) {
    report(modules.map((module) => module.task), errors);
  }
}
