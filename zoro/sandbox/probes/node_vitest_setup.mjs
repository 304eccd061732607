// Vitest runs this before each test file. It tells node_lines.cjs which test is running.
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";

const lines = process[Symbol.for("zoro.lines")];
const titleOf = (task) => (task.suite && !task.suite.filepath && task.suite.name ? `${titleOf(task.suite)} > ${task.name}` : task.name);

if (lines) {
  const file = expect.getState().testPath ?? globalThis.__vitest_worker__?.filepath; // the second before version 2
  lines.enter(file);
  beforeAll(() => void lines.loaded());
  afterAll(() => void lines.leave());
  if (lines.isWatched(file)) {
    beforeEach(() => void lines.beginTest());
    afterEach(({ task }) => void lines.endTest(titleOf(task)));
  }
}
