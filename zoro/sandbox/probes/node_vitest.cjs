// Narrows a run of Vitest, and reports on it through node_vitest_reporter.mjs.
"use strict";
const path = require("path");
const lines = require("./node_lines.cjs");
const { open, selection, takeNewTests } = require("./node_records.cjs");

const OUTCOMES = { pass: "passed", fail: "failed" };
const REPLACED_OPTION = /^(-w|--(run|watch|passWithNoTests|bail=.*))$/;
const WATCHING_COMMANDS = ["watch", "dev"];
const SWITCH = /^(-u|--(no-.*|coverage|dom|globals|isolate|logHeapUsage|silent|typecheck|update|.*=.*))$/;
const NODE_POOLS = ["forks", "threads", "vmForks", "vmThreads"];
const describe = (error) => [error.stack ?? error.message, error.diff].filter(Boolean).join("\n");

function report(add, task, file, titles) {
  const name = titles.join(" > ");
  const text = (task.result?.errors ?? []).map(describe).join("\n");
  if (!task.tasks) return add({ file, name, outcome: OUTCOMES[task.result?.state] ?? "skipped", text });
  if (text) add({ file, name, outcome: "error", text, collected: task.tasks.length > 0 });
  for (const inner of task.tasks) report(add, inner, file, [...titles, inner.name]);
}

// Leaves out the words that choose test files. The value of an option stays.
function optionsIn(words) {
  const takesValue = (word) => word?.startsWith("-") && !SWITCH.test(word);
  return words.filter((word, index) => word.startsWith("-") || takesValue(words[index - 1]));
}

function narrowed(words) {
  if (selection.tests_only) words = words.filter((word) => word !== "--typecheck");
  const options = optionsIn(words);
  // Files after the script's own would add to those, and not narrow them.
  const namesNoFiles = words.every((word) => word === "run" || options.includes(word));
  const isForced = namesNoFiles || process.env.ZORO_COUNTEREXAMPLE;
  if (isForced && selection.only.length) words = ["run", ...selection.only, ...options];
  else if (namesNoFiles && selection.related.length) words = ["related", ...selection.related, ...options];
  return [
    // The project's threshold for coverage cannot hold for a part. Vitest refuses an option that comes twice.
    ...words.filter((word) => !/^--coverage(\.enabled)?(=|$)/.test(word)),
    "--coverage.enabled=false",
    ...(selection.shard ? [`--shard=${selection.shard.join("/")}`] : []),
    ...selection.ignored.map((file) => `--exclude=${path.relative(".", file)}`),
  ];
}

// Gives each project the hooks of node_vitest_setup.mjs, unless its tests run where V8's counts are out of reach.
function measure(vitest) {
  const { enabled, provider } = vitest.config.coverage;
  const runsInNode = ({ config }) => !config.browser?.enabled && NODE_POOLS.includes(config.pool ?? "threads");
  if ((enabled && provider === "v8") || !vitest.projects.every(runsInNode) || !lines.announce()) return;
  for (const project of vitest.projects) {
    project.config.setupFiles = [...new Set([path.join(__dirname, "node_vitest_setup.mjs"), ...project.config.setupFiles])];
    (project.vite ?? project.server).config.server.fs.allow.push(__dirname);
  }
}

exports.prepare = function prepare(argv) {
  takeNewTests("vitest");
  globalThis[Symbol.for("zoro.measure")] = measure;
  const own = argv.splice(2).filter((word) => !REPLACED_OPTION.test(word));
  if (WATCHING_COMMANDS.includes(own[0])) own.shift();
  const reporter = path.join(__dirname, "node_modules", "node_vitest_reporter.mjs");
  argv.push(...(selection.whole ? own : narrowed(own)), "--run", "--reporter=default", `--reporter=${reporter}`);
  argv.push("--passWithNoTests");
  if (!own.includes("--bail")) argv.push(`--bail=${Number(selection.bail)}`);
  const add = open();
  let finished = false;
  // Where there is no test file, some versions end without a word to their reporters.
  let started = false;
  globalThis[Symbol.for("zoro.started")] = () => (started = true);
  process.on("exit", (status) => finished || started || status || add({ event: "end" }));
  globalThis[Symbol.for("zoro.report")] = (files, errors) => {
    if (finished) return;
    finished = true;
    const byProject = [...files].sort((one, other) => String(one.projectName).localeCompare(String(other.projectName)));
    for (const file of byProject) report(add, file, file.filepath, []);
    for (const error of errors) {
      add({ file: error.VITEST_TEST_PATH, name: "an unhandled error", outcome: "error", text: describe(error) });
    }
    add({ event: "end" });
  };
};
