from dataclasses import replace

import pytest

from tests.support.stored_runs import reply
from zoro.history import events as ev
from zoro.history.clock import Clock, clock_of
from zoro.history.log import attachment

ATTACHED, STEP = attachment(), ev.Step(1, "executor", "executor")
PAUSE, CONTINUE, MESSAGE = ev.Control("pause"), ev.Control("continue"), ev.Message("mentor", "Hi")
OLDER = replace(ATTACHED, marks_waits=False)


@pytest.mark.parametrize(
    ("events", "clock"),
    [
        ({0: ATTACHED, 2: STEP, 900: MESSAGE, 901: MESSAGE}, Clock(2, 2)),
        ({0: ATTACHED, 2: STEP, 900: MESSAGE, 910: ATTACHED, 913: STEP}, Clock(5, 913)),
        ({0: ATTACHED, 2: STEP, 3: PAUSE, 5: CONTINUE, 9: reply(1)}, Clock(9, 9)),
        ({0: ATTACHED, 3: PAUSE, 9: reply(1), 10: ev.Waiting(), 50: MESSAGE}, Clock(10, None)),
        ({0: ATTACHED, 1: ev.Waiting(), 90: CONTINUE, 91: STEP, 93: reply(1)}, Clock(3, 93)),
        ({0: ATTACHED, 1: ev.Asking("plan", ""), 90: ev.Decided(True), 91: STEP}, Clock(1, 91)),
        ({0: OLDER, 2: STEP, 3: PAUSE, 90: CONTINUE, 91: STEP, 93: reply(1)}, Clock(4, 93)),
    ],
)
def test_only_the_work_of_the_runs_process_counts(events, clock):
    assert clock_of(ev.Entry(moment, moment, event) for moment, event in events.items()) == clock
