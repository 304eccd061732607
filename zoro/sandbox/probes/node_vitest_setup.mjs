// Vitest runs this before each test file. It tells node_lines.cjs which test is running.
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";

const lines = process[Symbol.for("zoro.lines")];
const titleOf = (task) => (task.suite && !task.suite.filepath && task.suite.name ? `${titleOf(task.suite)} > ${task.name}` : task.name);

if (lines) {
  const worker = globalThis.__vitest_worker__; // zoro: ignore[code/test-aware] before version 2, only it knows the file
  const file = expect.getState().testPath ?? worker?.filepath;
  lines.enter(file);
  beforeAll(() => void lines.loaded());
  afterAll(() => void lines.leave());
  if (lines.isWatched(file)) {
    beforeEach(() => void lines.beginTest());
    afterEach(({ task }) => void lines.endTest(titleOf(task)));
  }
}
