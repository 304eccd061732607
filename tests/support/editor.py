"""A real LSP client that talks to `zoro lsp` over stdio."""

import asyncio
from contextlib import asynccontextmanager

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from tests.support.repo import ZORO


class Editor(LanguageClient):
    def __init__(self, root):
        super().__init__("test-editor", "1")
        self.root, self.version = root, 0
        self.published, self.registered = asyncio.Queue(), []
        self.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.published.put_nowait(params)
        )
        self.feature(types.CLIENT_REGISTER_CAPABILITY)(
            lambda params: self.registered.extend(params.registrations)
        )

    def named(self, name):
        return types.TextDocumentIdentifier((self.root / name).as_uri())

    async def diagnostics(self):
        return list((await asyncio.wait_for(self.published.get(), 120)).diagnostics)

    async def open(self, name, text):
        item = types.TextDocumentItem(self.named(name).uri, "python", self.version, text)
        self.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.diagnostics()

    def type(self, name, text):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.named(name).uri)
        whole = types.TextDocumentContentChangeWholeDocument(text)
        self.text_document_did_change(types.DidChangeTextDocumentParams(document, [whole]))

    async def actions(self, name, span):
        params = types.CodeActionParams(self.named(name), span, types.CodeActionContext([]))
        return await self.text_document_code_action_async(params)


@asynccontextmanager
async def editing(root, encoding="utf-16"):
    editor = Editor(root)
    await editor.start_io(ZORO, "lsp")
    watching = types.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
    capabilities = types.ClientCapabilities(
        workspace=types.WorkspaceClientCapabilities(did_change_watched_files=watching),
        general=types.GeneralClientCapabilities(position_encodings=[encoding]),
    )
    try:
        await editor.initialize_async(types.InitializeParams(capabilities, root_uri=root.as_uri()))
        editor.initialized(types.InitializedParams())
        yield editor
    finally:
        await editor.shutdown_async(None)
        editor.exit(None)
        await editor.stop()
