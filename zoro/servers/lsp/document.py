"""One checked buffer, in the protocol's terms."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types
from pygls.workspace import PositionCodec

from zoro.api.buffers import buffer_source, check_buffer, project_of, silencing
from zoro.api.rules import explain_rule
from zoro.core.errors import ZoroError
from zoro.core.finding import Edit, Finding
from zoro.engine.rulebook.doc import RuleDoc
from zoro.languages.source import LINE_END, Source
from zoro.languages.table import language_of
from zoro.output.markup import block
from zoro.policy.project import ConfiguredProject

UNCHECKED = "unchecked"  # stands in for a rule's id
REASONS = ("false alarm", "intended")
SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


def check_document(file: Path, text: str, codec: PositionCodec) -> "CheckedDocument":
    """What could not be checked shows on the first line, so no file looks clean by accident."""
    try:
        project = project_of(file)
        source = buffer_source(project, file, text)
        report = check_buffer(project, source)
    except Exception as error:
        cause = error if isinstance(error, ZoroError) else f"{type(error).__name__}: {error}"
        failure = Finding(UNCHECKED, f"Zoro could not check this file: {cause}")
        return CheckedDocument(
            text, Source(file.name, text.encode(errors="replace")), (failure,), codec, None
        )
    gaps = (
        Finding(UNCHECKED, f"Not checked by {gap.check}: {gap.reason}", "warning")
        for gap in report.unchecked
    )
    own = (finding for finding in report.findings if finding.path == source.path)
    return CheckedDocument(text, source, (*own, *gaps), codec, project)


@dataclass(frozen=True)
class CheckedDocument:
    text: str
    source: Source
    findings: tuple[Finding, ...]
    codec: PositionCodec
    project: ConfiguredProject | None

    def diagnostics(self) -> list[types.Diagnostic]:
        return list(map(self._diagnostic, self.findings))

    def actions(self, uri: str, selection: types.Range) -> list[types.CodeAction]:
        """Offers the fixes for the selected lines' findings, then the ways to ignore them."""
        offers = {
            (title, edits): finding
            for finding in self.findings
            if (span := self._span(finding)).start.line <= selection.end.line
            and selection.start.line <= span.end.line
            for title, edits in self._offers(finding)
        }
        actions = [
            types.CodeAction(
                title,
                types.CodeActionKind.QuickFix,
                [self._diagnostic(finding)],
                is_preferred=bool(finding.fix and edits == finding.fix.edits),
                edit=types.WorkspaceEdit({uri: list(map(self._text_edit, edits))}),
            )
            for (title, edits), finding in offers.items()
        ]
        return sorted(actions, key=lambda action: not action.is_preferred)

    def explanation(self, position: types.Position) -> types.Hover | None:
        spans = ((finding.rule, self._span(finding)) for finding in self.findings)
        pages: list[str] = []
        for rule in sorted({rule for rule, span in spans if span.start <= position <= span.end}):
            with suppress(ZoroError):  # Zoro has no page for it
                pages += _page(explain_rule(self.project, rule)) if self.project else ()
        return (
            types.Hover(types.MarkupContent(types.MarkupKind.Markdown, "\n\n".join(pages)))
            if pages
            else None
        )

    def _offers(self, finding: Finding) -> Iterator[tuple[str, tuple[Edit, ...]]]:
        if finding.fix:
            yield f"Fix {finding.rule}: {finding.hint or finding.message}", finding.fix.edits
        for reason in REASONS:
            if edit := silencing(finding, self.source, reason):
                yield f"Ignore {finding.rule} on this line: {reason}", (edit,)

    def _diagnostic(self, finding: Finding) -> types.Diagnostic:
        message = "\n".join(filter(None, [finding.message, finding.hint]))
        return types.Diagnostic(
            self._span(finding), message, SEVERITIES[finding.severity], finding.rule, source="zoro"
        )

    def _span(self, finding: Finding) -> types.Range:
        """With no end, to the end of the line."""
        line, end_line = finding.line or 1, finding.end_line or finding.line or 1
        end_column = finding.end_column or len(self.source.line(end_line)) + 1
        return types.Range(
            self._position(line, finding.column or 1), self._position(end_line, end_column)
        )

    def _text_edit(self, edit: Edit) -> types.TextEdit:
        span = types.Range(
            self._position(edit.line, edit.column), self._position(edit.end_line, edit.end_column)
        )
        line_end = LINE_END.search(self.text)
        return types.TextEdit(span, LINE_END.sub(line_end[0] if line_end else "\n", edit.text))

    def _position(self, line: int, column: int) -> types.Position:
        # The editor counts a byte order mark, and Zoro does not.
        mark = "\ufeff" if line == 1 and self.text.startswith("\ufeff") else ""
        return types.Position(
            line - 1, self.codec.client_num_units(mark + self.source.line(line)[: column - 1])
        )


def _page(doc: RuleDoc) -> Iterator[str]:
    yield f"**`{doc.id}`** ({doc.severity})"
    yield from filter(None, (doc.summary, doc.details, doc.hint))
    for heading, path, code in doc.samples():
        yield f"{heading}:\n{block(code, language_of(path or '') or '')}"
