"""Keeps the diagnostics of the open files up to date."""

import asyncio
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.workspace import TextDocument

from zoro import __version__
from zoro.engine.plugins.process import spawn_workers
from zoro.servers.lsp.document import CheckedDocument, check_document

SETTINGS = "**/*.{yaml,yml,toml,cfg,ini}"  # the policy, its packs and the linters' settings


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls takes a form feed for a line end when it applies a part.
        super().__init__("zoro", __version__, types.TextDocumentSyncKind.Full)
        self._checked: dict[str, CheckedDocument] = {}
        self._stale: dict[str, None] = {}  # the last one is checked first
        self._worker: asyncio.Task[None] | None = None

    def refresh(self, *uris: str) -> None:
        """Edits that arrive during a check cost one more check, however many they are."""
        for uri in uris:
            self._stale.pop(uri, None)
            self._stale[uri] = None
        if not self._worker or self._worker.done():
            self._worker = asyncio.ensure_future(self._work())

    def forget(self, uri: str) -> None:
        self._checked.pop(uri, None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    async def current(self, uri: str) -> CheckedDocument | None:
        """Gives the result for the text as it stands. Older fixes would land in wrong places."""
        if self._worker:
            await asyncio.shield(self._worker)
        checked, document = self._checked.get(uri), self._open(uri)
        return checked if checked and document and checked.text == document.source else None

    def _open(self, uri: str) -> TextDocument | None:
        documents: dict[str, TextDocument] = self.workspace.text_documents
        return documents.get(unquote(uri))

    async def _work(self) -> None:
        while self._stale:
            uri, _ = self._stale.popitem()
            document = self._open(uri)
            if not document or not uri.startswith("file:"):
                continue
            text, codec = document.source, self.workspace.position_codec
            checked = await asyncio.to_thread(check_document, Path(document.path), text, codec)
            if (document := self._open(uri)) and document.source == text:
                self._checked[uri] = checked
                params = types.PublishDiagnosticsParams(
                    uri, checked.diagnostics(), document.version
                )
                self.text_document_publish_diagnostics(params)
        spawn_workers()


server = Server()


@server.feature(types.INITIALIZED)
def watch_settings(_: types.InitializedParams) -> None:
    workspace = server.client_capabilities.workspace
    if (
        workspace
        and workspace.did_change_watched_files
        and workspace.did_change_watched_files.dynamic_registration
    ):
        options = types.DidChangeWatchedFilesRegistrationOptions(
            [types.FileSystemWatcher(SETTINGS)]
        )
        registration = types.Registration(
            "zoro-settings", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options
        )
        server.client_register_capability(types.RegistrationParams([registration]))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    server.refresh(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(params: types.DidChangeTextDocumentParams) -> None:
    server.refresh(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def saved(_: types.DidSaveTextDocumentParams) -> None:
    """The saved file may be the policy, a plugin, or a module that the others use."""
    server.refresh(*(document.uri for document in server.workspace.text_documents.values()))


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def settings_changed(_: types.DidChangeWatchedFilesParams) -> None:
    server.refresh(*(document.uri for document in server.workspace.text_documents.values()))


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    server.forget(params.text_document.uri)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix])
)
async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    checked = await server.current(params.text_document.uri)
    return checked.actions(params.text_document.uri, params.range) if checked else []


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(params: types.HoverParams) -> types.Hover | None:
    checked = await server.current(params.text_document.uri)
    return await asyncio.to_thread(checked.explanation, params.position) if checked else None
