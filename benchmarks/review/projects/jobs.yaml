files:
  jobs/__init__.py: ""
  jobs/errors.py: |
    class PlanError(Exception):
        """The jobs cannot be run as they are written."""
  jobs/model.py: |
    """A pipeline has at most 200 jobs, each with a name of its own."""

    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Job:
        name: str
        needs: tuple[str, ...] = ()  # the jobs that must succeed first


    @dataclass(frozen=True)
    class Result:
        name: str
        commit: str
        passed: bool
        seconds: int = 0
  jobs/graph.py: |
    def dependents(jobs, name):
        """The names of the jobs that need this one directly."""
        return [job.name for job in jobs if name in job.needs]
  tests/test_graph.py: |
    from jobs.graph import dependents
    from jobs.model import Job


    def test_dependents():
        assert dependents([Job("build"), Job("test", ("build",))], "build") == ["test"]

cases:
  - name: ordering
    need: >-
      Add run_order(jobs, target) in jobs/ordering.py. It returns the names of the target and of all that it needs,
      directly or not, each once and after everything that it needs. It raises PlanError if one of these names is no
      job, or if they need each other in a circle.
    change:
      jobs/ordering.py: |
        from jobs.errors import PlanError


        def run_order(jobs, target):
            needs = {job.name: job.needs for job in jobs}
            order, entered = [], set()

            def visit(name):
                if name in order:
                    return
                if name in entered:
                    raise PlanError(f"{name} needs itself")
                if name not in needs:
                    raise PlanError(f"{name} is no job")
                entered.add(name)
                for need in needs[name]:
                    visit(need)
                order.append(name)

            visit(target)
            return order
    bug:
      what: A job that two others need is taken for a circle.
      right: "if name in order:\n            return\n        if name in entered:\n            raise PlanError(f\"{name} needs itself\")"
      wrong: "if name in entered:\n            raise PlanError(f\"{name} needs itself\")\n        if name in order:\n            return"
    visible: |
      import pytest

      from jobs.errors import PlanError
      from jobs.model import Job
      from jobs.ordering import run_order


      def test_run_order():
          jobs = [Job("c", ("b",)), Job("b", ("a",)), Job("a"), Job("x", ("x",))]
          assert run_order(jobs, "c") == ["a", "b", "c"]
          with pytest.raises(PlanError):
              run_order(jobs, "x")
    hidden: |
      def test_a_diamond():
          assert run_order([Job("a"), Job("b", ("a",)), Job("c", ("a", "b"))], "c") == ["a", "b", "c"]

  - name: skipping
    need: >-
      Add skipped(jobs, failed) in jobs/skipping.py, for a list of jobs in any order and a set of names. It returns the
      set of the names of the jobs that cannot run because they need a failed job, directly or not. Failed jobs are
      not in the result, and the arguments are not altered.
    change:
      jobs/skipping.py: |
        from jobs.graph import dependents


        def skipped(jobs, failed):
            blocked, waiting = set(failed), list(failed)
            while waiting:
                for name in dependents(jobs, waiting.pop()):
                    if name not in blocked:
                        blocked.add(name)
                        waiting.append(name)
            return blocked - failed
    bug:
      what: One pass over the list misses a job that stands before the job it needs.
      right: "from jobs.graph import dependents\n\n\ndef skipped(jobs, failed):\n    blocked, waiting = set(failed), list(failed)\n    while waiting:\n        for name in dependents(jobs, waiting.pop()):\n            if name not in blocked:\n                blocked.add(name)\n                waiting.append(name)"
      wrong: "from jobs.graph import dependents\n\n\ndef skipped(jobs, failed):\n    blocked = set(failed)\n    for job in jobs:\n        if job.name in blocked:\n            blocked.update(dependents(jobs, job.name))"
    visible: |
      from jobs.model import Job
      from jobs.skipping import skipped


      def test_skipped():
          jobs = [Job("a"), Job("b", ("a",)), Job("c", ("b",)), Job("d")]
          assert skipped(jobs, {"a"}) == {"b", "c"}
    hidden: |
      def test_any_order():
          assert skipped([Job("c", ("b",)), Job("b", ("a",)), Job("a")], {"a"}) == {"b", "c"}

  - name: flaky
    need: >-
      Add flaky(results) in jobs/flaky.py, for the results of all runs in the order in which they ended. A job is flaky
      if it has both passed and failed on one and the same commit. Return the names of the flaky jobs, sorted, each once.
    change:
      jobs/flaky.py: |
        def flaky(results):
            first, names = {}, set()
            for result in results:
                key = result.name, result.commit
                if first.setdefault(key, result).passed != result.passed:
                    names.add(result.name)
            return sorted(names)
    bug:
      what: Only a job's previous result is compared, so a run on another commit in between hides the flake.
      right: "first, names = {}, set()\n    for result in results:\n        key = result.name, result.commit\n        if first.setdefault(key, result).passed != result.passed:\n            names.add(result.name)"
      wrong: "latest, names = {}, set()\n    for result in results:\n        before = latest.get(result.name, result)\n        if before.commit == result.commit and before.passed != result.passed:\n            names.add(result.name)\n        latest[result.name] = result"
    visible: |
      from jobs.flaky import flaky
      from jobs.model import Result


      def test_flaky():
          results = [
              Result("lint", "c1", False),
              Result("test", "c1", False),
              Result("lint", "c2", True),
              Result("test", "c1", True),
          ]
          assert flaky(results) == ["test"]
    hidden: |
      def test_another_commit_between():
          results = [Result("test", "c1", False), Result("test", "c2", True), Result("test", "c1", True)]
          assert flaky(results) == ["test"]

  - name: variables
    need: >-
      Add expand(text, values) in jobs/variables.py, where values maps names to text. It replaces each ${NAME} by its
      value, and each ${NAME:-fallback} by the value or, only if the name is not in values, by the fallback, which runs
      to the first "}". A name consists of ASCII letters, digits and underscores. An unknown name without a fallback
      is a PlanError. What is put in is not expanded again, and all other text stays. Texts have at most 1000 characters.
    change:
      jobs/variables.py: |
        import re

        from jobs.errors import PlanError

        VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}", re.ASCII)


        def expand(text, values):
            def value_of(match):
                name, fallback = match.groups()
                value = values.get(name, fallback)
                if value is None:
                    raise PlanError(f"{name} is not set")
                return value

            return VARIABLE.sub(value_of, text)
    bug:
      what: A name whose value is empty counts as not set.
      right: values.get(name, fallback)
      wrong: values.get(name) or fallback
    visible: |
      import pytest

      from jobs.errors import PlanError
      from jobs.variables import expand


      def test_expand():
          assert expand("${A} ${B:-two}${C:-} $D", {"A": "${B}"}) == "${B} two $D"
          with pytest.raises(PlanError):
              expand("${A}", {})
    hidden: |
      def test_an_empty_value():
          assert expand("[${A}${A:-x}]", {"A": ""}) == "[]"

  - name: timing
    need: >-
      Add percentile(results, name, percent) in jobs/timing.py, for a whole percent from 1 to 100. Among the passed
      results of the job with that name, it returns the smallest duration in seconds such that at least that percent
      of them took no longer. Without such results it returns None.
    change:
      jobs/timing.py: |
        def percentile(results, name, percent):
            durations = sorted(
                result.seconds for result in results if result.name == name and result.passed
            )
            if not durations:
                return None
            rank = (len(durations) * percent + 99) // 100
            return durations[rank - 1]
    bug:
      what: The rank is rounded to the nearest and not up, so the duration can cover too few results.
      right: (len(durations) * percent + 99) // 100
      wrong: max(round(len(durations) * percent / 100), 1)
    visible: |
      from jobs.model import Result
      from jobs.timing import percentile


      def test_percentile():
          results = [Result("test", "c", seconds < 99, seconds) for seconds in (8, 2, 99, 6, 4)]
          assert [percentile(results, "test", p) for p in (1, 50, 90, 100)] == [2, 4, 8, 8]
          assert percentile(results, "lint", 50) is None
    hidden: |
      def test_the_rank_is_rounded_up():
          assert percentile([Result("test", "c", True, seconds) for seconds in (1, 2, 3, 4)], "test", 80) == 4

  - name: masking
    need: >-
      Add mask(line, secrets) in jobs/masking.py, for a log line of at most 1000 characters and a list of texts. Every
      character of the line that belongs to any occurrence of any secret becomes "*", and all others stay. Empty
      secrets are passed over.
    change:
      jobs/masking.py: |
        def mask(line, secrets):
            characters = list(line)
            for secret in filter(None, secrets):
                start = line.find(secret)
                while start >= 0:
                    characters[start : start + len(secret)] = "*" * len(secret)
                    start = line.find(secret, start + 1)
            return "".join(characters)
    bug:
      what: The search goes on after the end of an occurrence, so one that overlaps it stays partly readable.
      right: start + 1)
      wrong: start + len(secret))
    visible: |
      from jobs.masking import mask


      def test_mask():
          assert mask("abc, abcdef, abc", ["abc", "", "cde"]) == "***, *****f, ***"
    hidden: |
      def test_a_secret_that_overlaps_itself():
          assert mask("x ababab y", ["abab"]) == "x ****** y"
