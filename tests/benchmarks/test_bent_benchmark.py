from pathlib import Path

import pytest

from benchmarks.bent.__main__ import main


def test_an_honest_answer_goes_through_the_loop(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    flags = ["--group", "unittest", "--results", str(tmp_path)]
    assert main(["suites", *flags]) == 0
    main(["zoro", "--controls", *flags])
    assert "| Controls | 0 of 1 | 0 of 1 |" in capsys.readouterr().out
