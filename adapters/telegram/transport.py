"""python-telegram-bot over aiohttp, which is quicker and tells a refused connection from a lost one."""

from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

_READ_TIMEOUT = 10


class NotConnected(NetworkError):
    """Nothing was sent."""


class _Transport(BaseRequest):
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @property
    def read_timeout(self) -> float:
        return _READ_TIMEOUT

    async def initialize(self) -> None:
        """The session's owner opens and closes it."""

    shutdown = initialize

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else _READ_TIMEOUT
        timeout = aiohttp.ClientTimeout(sock_connect=5, sock_read=seconds)
        form = request_data.json_parameters if request_data else None
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                if response.status >= 500:  # often a gateway's page, over which the SDK would log a traceback
                    raise NetworkError(f"status {response.status}")
                return response.status, await response.read()
        # The causes are dropped because they name the URL, which holds the token.
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise NotConnected(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def make_bot(token: str, root_url: str, session: aiohttp.ClientSession) -> Bot:
    root, transport = root_url.rstrip("/"), _Transport(session)
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request=transport, get_updates_request=transport)
