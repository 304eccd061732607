// Asks V8 which lines of the wanted sources each test file runs, and in a watched file each test.
// A runner's probe says what is running. V8 resets its counts whenever they are taken.
"use strict";
const childProcess = require("child_process");
const { appendFileSync } = require("fs");
const { threadId } = require("worker_threads");
const { fileOf, isProject, selection } = require("./node_records.cjs");
const { Script } = require("./node_scripts.cjs");

const { NODE_V8_COVERAGE, ZORO_COPY, ZORO_COUNTEREXAMPLE, ZORO_TEST_FILES } = process.env;
const scripts = new Map(); // the project's, by V8's id
let session = null;
let file = null; // the test file that is running
let calledForAll = false; // whether its hooks have called the project
let startedProcess = false;
let hasFailed = false;

function write(record) {
  appendFileSync(`${ZORO_TEST_FILES}.lines`, JSON.stringify({ ...record, process: `${process.pid}.${threadId}` }) + "\n");
}

// A session in its own thread answers at once.
function ask(method, parameters) {
  let answer;
  session.post(method, parameters, (_, result) => (answer = result));
  return answer;
}

function noteScript({ params: { scriptId, url, sourceMapURL } }) {
  const path = fileOf(url);
  if (!path.startsWith(`${ZORO_COPY}/`) || path.includes("/node_modules/")) return;
  const script = new Script(path, sourceMapURL, () => ask("Debugger.getScriptSource", { scriptId }).scriptSource);
  scripts.set(scriptId, script);
  for (const source of script.sources) write({ event: "open", source });
}

function noteProcesses() {
  const owners = [childProcess.ChildProcess.prototype, childProcess, childProcess, childProcess];
  ["spawn", "spawnSync", "execSync", "execFileSync"].forEach((name, index) => {
    const start = owners[index][name];
    owners[index][name] = function (...args) {
      startedProcess = true;
      return start.apply(this, args);
    };
  });
}

// Puts what has run so far down to the file, or to one of its tests. Tells whether the project was called.
function take(name) {
  let called = startedProcess;
  startedProcess = false;
  for (const { scriptId, functions } of ask("Profiler.takePreciseCoverage").result) {
    const script = scripts.get(scriptId);
    if (!script) continue;
    if (exports.isWatched(file)) called ||= isProject(script.path) && script.hasCall(functions);
    script.report(functions, (record) => write({ ...record, file, name }));
  }
  return called;
}

// Taking the counts would spoil those of a project that measures with V8 itself, as c8 does.
exports.isWanted = selection.coverage.length + selection.watched.length > 0 && (!NODE_V8_COVERAGE || !!ZORO_COUNTEREXAMPLE);

exports.isWatched = (path) => selection.watched.includes(path);

// The runner calls this. From then on, the processes that it starts measure themselves.
exports.announce = function announce() {
  if (!exports.isWanted) return false;
  process.env.ZORO_LINES = "1";
  write({ event: "measuring" });
  return true;
};

exports.giveUp = () => write({ event: "unmeasured" });

exports.start = function start() {
  if (session) return;
  session = new (require("inspector").Session)();
  session.connect();
  session.on("Debugger.scriptParsed", noteScript);
  ask("Debugger.enable");
  ask("Debugger.setSkipAllPauses", { skip: true });
  ask("Profiler.enable");
  ask("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  if (selection.watched.length) noteProcesses();
  process[Symbol.for("zoro.lines")] = exports;
  process.on("exit", exports.leave);
};

exports.enter = function enter(next) {
  if (next === file) return;
  if (file) take();
  file = next;
  calledForAll = false;
};

// The file's own statements may have called the project, or only its imports. A proof must leave no doubt.
exports.loaded = function loaded() {
  startedProcess = false; // as a compiler does
  if (exports.isWatched(file)) calledForAll = take() && !ZORO_COUNTEREXAMPLE;
};

exports.beginTest = function beginTest() {
  if (exports.isWatched(file)) calledForAll = take() || calledForAll;
};

exports.endTest = function endTest(name) {
  if (exports.isWatched(file)) write({ event: "watched", file, name, called: take(name) || calledForAll });
};

exports.leave = function leave() {
  if (scripts.size) {
    take();
    write({ event: hasFailed ? "unmeasured" : "closed" });
  }
  file = null;
};

// Tests mock what is used here, and must not fail for it.
for (const name of ["enter", "loaded", "beginTest", "endTest", "leave"]) {
  const hook = exports[name];
  exports[name] = function (...args) {
    try {
      hook(...args);
    } catch {
      hasFailed = true;
    }
  };
}
