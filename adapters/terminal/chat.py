"""The terminal as a site's channel, for trying Tailgate with no chat token."""

import asyncio
import getpass
import sys
import uuid
from contextlib import suppress
from threading import Thread

from adapters.terminal.text import plain_text
from core.chat.messages import Chat, Incoming, Outgoing
from core.chat.ports import Profile, Receive

_CHAT = Chat("terminal", "terminal", "channel")
_WELCOME = """\
No chat token is set, so this is a chat in the terminal. Try:
  how high can I work before I have to tie off?
  Setting roof trusses today, crew of 6, windy
  /today for the morning case, /help for more, a number to press a button, Ctrl-D to quit"""
_PATIENCE = 120


class TerminalChat:
    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._actions: dict[str, str] = {}
        self._replied = asyncio.Event()

    async def run(self) -> None:
        """Until the input ends."""
        lines: asyncio.Queue[str] = asyncio.Queue()
        loop = asyncio.get_running_loop()

        def read() -> None:
            # Unbuffered, since a thread that is blocked in a buffered read would stop Python from exiting.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard, suppress(RuntimeError):
                for line in keyboard:
                    loop.call_soon_threadsafe(lines.put_nowait, line.decode(errors="replace"))
                loop.call_soon_threadsafe(lines.put_nowait, "")

        Thread(target=read, daemon=True).start()
        print(_WELCOME)
        while True:
            print("\n> ", end="", flush=True)
            line = await lines.get()
            if not line or line.strip() == "/quit":
                return
            if not sys.stdin.isatty():
                print(line.strip())
            self._replied.clear()
            await self._receive(self._incoming(line.strip()))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._replied.wait(), _PATIENCE)

    def _incoming(self, line: str) -> Incoming:
        id = uuid.uuid4().hex
        action = self._actions.get(line)
        return Incoming(
            id=f"terminal:{id}",
            chat=_CHAT,
            kind="button" if action else "command" if line.startswith("/") else "text",
            text=action or line.removeprefix("/"),
            sender="you",
            name=getpass.getuser(),
            message=id,
        )

    async def send(self, outgoing: Outgoing) -> str | None:
        assert outgoing.reply
        buttons = {str(at): each for at, each in enumerate((each for row in outgoing.reply.buttons for each in row), 1)}
        self._actions = {number: button.action for number, button in buttons.items()}
        print(plain_text(outgoing.reply.blocks))
        if buttons:
            print("   ".join(f"[{number}] {button.label}" for number, button in buttons.items()))
        self._replied.set()
        return outgoing.id

    async def revise(self, outgoing: Outgoing, message: str, /) -> None:
        if outgoing.reply:
            print(plain_text(outgoing.reply.blocks[-1:]))
        self._replied.set()

    async def profile(self, chat: Chat, user: str) -> Profile:
        return Profile()

    def invite_url(self, token: str) -> str | None:
        return None
