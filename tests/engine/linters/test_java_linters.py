import os
import re

import pytest

from tests.support.linters import found, needs, only, policy, unchecked

CONDA_PREFIX = os.environ.get("CONDA_PREFIX")
CODE = 'class A {\n\tvoid f() {\n\t\tString s = "é"; try { f(); } catch (Exception e) {}\n\t}\n}\n'
CHECKSTYLE = """\
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "configuration_1_3.dtd">
<module name="Checker">
  <module name="SuppressionFilter"><property name="file" value="${config_loc}/quiet.xml"/></module>
  <module name="TreeWalker"><module name="EmptyCatchBlock"/></module>
</module>
"""
QUIET = """\
<!DOCTYPE suppressions PUBLIC "-//Checkstyle//DTD SuppressionFilter Configuration 1.2//EN"
  "suppressions_1_2.dtd">
<suppressions><suppress files="{}" checks="."/></suppressions>
"""
PMD = """\
<ruleset name="own" xmlns="http://pmd.sourceforge.net/ruleset/2.0.0">
  <description>Own rules</description>
  <rule ref="category/java/errorprone.xml/EmptyCatchBlock"><priority>1</priority></rule>
</ruleset>
"""


@pytest.fixture(autouse=True)
def conda_prefix(isolated, monkeypatch):
    """conda's launchers find their jars through it."""
    if CONDA_PREFIX:
        monkeypatch.setenv("CONDA_PREFIX", CONDA_PREFIX)
        monkeypatch.setenv("CONDA_DEFAULT_ENV", "base")


@needs("checkstyle")
def test_checkstyle_with_trusted_settings_and_a_file_that_it_cannot_parse(repo):
    settings = {
        "config/checkstyle/checkstyle.xml": CHECKSTYLE,
        "config/checkstyle/quiet.xml": QUIET.format("Old"),
    }
    repo.commit({"zoro.yaml": policy("checkstyle"), **settings})
    repo.write(
        {
            "config/checkstyle/quiet.xml": QUIET.format("."),
            "src/A.java": CODE,
            "Old.java": CODE,
            "B.java": "}",
        }
    )
    report = repo.check(policy_from="HEAD")
    finding = only(report, "checkstyle/EmptyCatchBlock")
    assert (finding.path, finding.line, finding.column, finding.severity) == (
        "src/A.java",
        3,
        52,
        "error",
    )
    assert unchecked(report) == [("B.java", "crashed")]


@needs("checkstyle")
def test_256_errors_are_no_pass(repo):
    code = "class A { void f() {\n" + "try { f(); } catch (Exception e) {}\n" * 256 + "} }\n"
    settings = {"checkstyle.xml": CHECKSTYLE, "quiet.xml": QUIET.format("Old")}
    repo.write({"zoro.yaml": policy("checkstyle"), "A.java": code, **settings})
    assert len(found(repo.check())) == 256


@needs("pmd")
def test_pmd_with_the_projects_rules_and_a_file_that_it_cannot_parse(repo):
    repo.write({"zoro.yaml": policy("pmd"), "pmd.xml": PMD, "a,b é/A.java": CODE, "B.java": "}"})
    report = repo.check()
    finding = only(report, "pmd/EmptyCatchBlock")
    assert (finding.path, finding.line, finding.column, finding.severity) == (
        "a,b é/A.java",
        3,
        32,
        "error",
    )
    assert unchecked(report) == [("B.java", "failed")]


@pytest.mark.parametrize(
    "linter", [pytest.param(name, marks=needs(name)) for name in ("checkstyle", "pmd")]
)
def test_built_in_settings_serve_where_the_project_has_none(repo, linter):
    repo.write({"zoro.yaml": policy(linter), "A.java": CODE})
    assert (f"{linter}/EmptyCatchBlock", "A.java", 3) in found(repo.check())


@needs("pmd")
def test_a_tool_rule_for_pmd_needs_no_rule_set(repo):
    rule = {"rule": "no_short_names", "tool": "pmd", "test_id": "ShortVariable"}
    repo.write({"zoro.yaml": policy(rules=[rule]), "A.java": CODE})
    assert found(repo.check()) == [("no_short_names", "A.java", 3)]


@needs("pmd")
def test_a_tool_rule_holds_where_pmds_rule_set_excludes_it_and_a_misspelt_one_is_no_pass(repo):
    rules = PMD.replace(
        '/EmptyCatchBlock"><priority>1</priority>', '"><exclude name="EmptyCatchBlock"/>'
    )
    rule = {"rule": "own", "tool": "pmd", "test_id": "EmptyCatchBlock"}
    repo.write({"zoro.yaml": policy(rules=[rule]), "pmd.xml": rules, "A.java": CODE})
    assert found(repo.check()) == [("own", "A.java", 3)]
    repo.write({"zoro.yaml": policy(rules=[rule | {"test_id": "EmptyCatchBlok"}])})
    assert unchecked(repo.check()) == [("A.java", "missing")]


@needs("checkstyle")
def test_checkstyle_reads_chinese_names_in_the_c_locale_and_writes_no_cache(repo, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    cached = CHECKSTYLE.replace(
        '"Checker">', '"Checker"><property name="cacheFile" value="cache"/>'
    )
    repo.write(
        {"模块/checkstyle.xml": cached, "模块/quiet.xml": QUIET.format("Old"), "模块/名.java": CODE}
    )
    repo.write({"zoro.yaml": policy("checkstyle"), "模块/B.java": "class B {}\n"})
    before = repo.contents()
    assert found(repo.check()) == [("checkstyle/EmptyCatchBlock", "模块/名.java", 3)]
    assert repo.contents() == before


@needs("checkstyle")
def test_a_tool_rule_for_a_module_in_a_comment_is_no_pass(repo):
    settings = re.sub('<module name="EmptyCatchBlock"/>', r"<!-- \g<0> -->", CHECKSTYLE)
    rule = {"rule": "own", "tool": "checkstyle", "test_id": "EmptyCatchBlock"}
    repo.write({"zoro.yaml": policy(rules=[rule]), "checkstyle.xml": settings, "A.java": CODE})
    assert unchecked(repo.check()) == [("A.java", "missing")]
