"""Drives the `admin` example with the official Python client.

Usage: drive_admin.py PATH_TO_ADMIN
"""

import asyncio
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path

from mcp import Client, StdioServerParameters
from mcp.shared.exceptions import MCPError
from mcp_types import ToolListChangedNotification

ALWAYS = ["list_tables", "query", "create_index"]
IN_WINDOW = ["delete_rows", "drop_column", "drop_table"]
HIDDEN_CALLS = {
    "delete_rows": {"table": "logs", "column": "id", "equals": "1"},
    "drop_column": {"table": "logs", "column": "message"},
    "drop_table": {"table": "logs"},
}
PATIENCE_SECONDS = 60


@contextmanager
def http_server(command: list[str]) -> Iterator[str]:
    """Starts the server on a free loopback port, and yields its URL."""
    with subprocess.Popen([*command, "--http", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr is not None
            yield server.stderr.readline().split()[-1]
        finally:
            server.kill()


class DriveAdmin(unittest.IsolatedAsyncioTestCase):
    admin: str

    def setUp(self) -> None:
        self.database = Path(self.enterContext(tempfile.TemporaryDirectory())) / "shop.db"
        with closing(sqlite3.connect(self.database)) as connection:
            connection.executescript(
                "CREATE TABLE logs (id INTEGER PRIMARY KEY, message TEXT); INSERT INTO logs VALUES (1, 'started');"
                "CREATE TABLE scratch (id INTEGER);"
            )
        self.command = [self.admin, "--database", str(self.database)]
        self.changes: asyncio.Queue[None] = asyncio.Queue()

    async def on_message(self, message: object) -> None:
        if isinstance(message, ToolListChangedNotification):
            self.changes.put_nowait(None)

    @asynccontextmanager
    async def connect(self, transport: str, version: str) -> AsyncIterator[Client]:
        async with AsyncExitStack() as stack:
            server = (
                stack.enter_context(http_server(self.command))
                if transport == "http"
                else StdioServerParameters(command=self.admin, args=self.command[1:])
            )
            mode = "legacy" if version == "2025-11-25" else "auto"
            client = await stack.enter_async_context(Client(server, mode=mode, message_handler=self.on_message))
            self.assertEqual(client.protocol_version, version)
            if mode == "auto":
                await stack.enter_async_context(client.listen(tools_list_changed=True))
            yield client

    async def operator(self, action: str) -> None:
        """Opens or closes the window from another process, and waits for the client to hear of it."""
        await asyncio.to_thread(subprocess.run, [*self.command, action], check=True)
        await asyncio.wait_for(self.changes.get(), PATIENCE_SECONDS)

    async def assert_listed(self, client: Client, names: list[str]) -> None:
        self.assertEqual([tool.name for tool in (await client.list_tools()).tools], names)

    async def assert_closed(self, client: Client) -> None:
        before = self.database.read_bytes()
        await self.assert_listed(client, ALWAYS)
        for name, arguments in {**HIDDEN_CALLS, "never_written": {}}.items():
            with self.assertRaises(MCPError) as refusal:
                await client.call_tool(name, arguments)
            error = refusal.exception.error
            self.assertEqual(
                (error.code, error.message, error.data),
                (-32602, f"`{name}` is not available", None),
            )
        self.assertTrue((await client.call_tool("query", {"sql": "DROP TABLE logs"})).is_error)
        self.assertEqual(self.database.read_bytes(), before)

    async def drive(self, transport: str, version: str) -> None:
        async with self.connect(transport, version) as client:
            await self.assert_closed(client)

            await self.operator("open")
            await self.assert_listed(client, ALWAYS + IN_WINDOW)
            self.assertFalse((await client.call_tool("drop_table", {"table": "scratch"})).is_error)
            tables = await client.call_tool("query", {"sql": "SELECT name FROM sqlite_schema"})
            self.assertEqual(tables.structured_content, {"columns": ["name"], "rows": [["logs"]]})

            await self.operator("close")
            await self.assert_closed(client)
            self.assertTrue(self.changes.empty(), "more than one notification for a change")

    async def test_stdio_2025(self) -> None:
        await self.drive("stdio", "2025-11-25")

    async def test_stdio_2026(self) -> None:
        await self.drive("stdio", "2026-07-28")

    async def test_http_2025(self) -> None:
        await self.drive("http", "2025-11-25")

    async def test_http_2026(self) -> None:
        await self.drive("http", "2026-07-28")

    async def test_with_no_options_it_serves_a_sample_outside_its_window(self) -> None:
        async with Client(StdioServerParameters(command=self.admin)) as client:
            await self.assert_listed(client, ALWAYS)
            with self.assertRaises(MCPError):
                await client.call_tool("drop_table", {"table": "logs"})
            rows = await client.call_tool("query", {"sql": "SELECT count(*) AS n FROM logs"})
            self.assertEqual(rows.structured_content, {"columns": ["n"], "rows": [[3]]})


if __name__ == "__main__":
    DriveAdmin.admin = sys.argv.pop(1)
    unittest.main()
