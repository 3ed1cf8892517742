"""A polite downloader: it says who it is, waits between tries, streams to disk, and does not trust a 200."""

import re
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt
from tqdm import tqdm

from adapters.progress import quiet
from adapters.sources.files import LARGEST_TABLE, MB
from core.errors import TailgateError

TRIES = 4
FIRST_WAIT = 2.0
_LONGEST_WAIT = 120
_BUSY = {408, 429, 500, 502, 503, 504}
_WEB_PAGE = re.compile(rb"\s*(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|script)", re.I)


class DownloadFailed(TailgateError):
    """Its message holds no query string, where a key may be."""


class _WorthRetrying(DownloadFailed):
    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return max(FIRST_WAIT * 2.0 ** (state.attempt_number - 1), error.wait if isinstance(error, _WorthRetrying) else 0)


def _check_status(response: httpx.Response) -> None:
    message = f"{response.url.host} answered {response.status_code} {response.reason_phrase}"
    asked = response.headers.get("Retry-After", "")
    wait = int(asked) if asked.isdecimal() else 0
    if response.status_code in _BUSY and wait <= _LONGEST_WAIT:
        raise _WorthRetrying(message, wait)
    if response.status_code != 200:
        raise DownloadFailed(message)


class Downloader:
    def __init__(self, client: httpx.Client, folder: Path) -> None:
        self._client, self._folder = client, folder

    def get(self, url: str, name: str, *, headers: Mapping[str, str] | None = None, page: bool = False) -> Path:
        """Saves it under `name`. Unless a `page` is wanted, one in its place is an error."""
        path = self._folder / name
        retrying = Retrying(
            retry=retry_if_exception_type(_WorthRetrying), stop=stop_after_attempt(TRIES), wait=_wait, reraise=True
        )
        retrying(self._save, httpx.URL(url), path, headers)
        with path.open("rb") as file:
            if not page and _WEB_PAGE.match(file.read(1000)):
                raise DownloadFailed(f"{httpx.URL(url).host} sent a web page in place of {name}")
        return path

    def _save(self, url: httpx.URL, path: Path, headers: Mapping[str, str] | None) -> None:
        try:
            with self._client.stream("GET", url, headers=headers) as response, path.open("wb") as file:
                _check_status(response)
                with tqdm(desc=path.name, unit="B", unit_scale=True, mininterval=1, disable=quiet.get()) as bar:
                    for chunk in response.iter_bytes():
                        bar.update(file.write(chunk))
                        if file.tell() > LARGEST_TABLE:
                            raise DownloadFailed(f"{path.name} is over the limit of {LARGEST_TABLE // MB} MB")
        except httpx.TransportError as error:
            raise _WorthRetrying(f"no whole answer from {url.host} ({error or type(error).__name__})") from None
        except httpx.RequestError as error:
            raise DownloadFailed(f"{url.host} sent something unreadable ({type(error).__name__})") from None


def http_client() -> httpx.Client:
    return httpx.Client(
        headers={"User-Agent": f"Tailgate/{version('tailgate')} (construction safety bot)", "Accept-Encoding": "gzip"},
        timeout=httpx.Timeout(180, connect=15),
        follow_redirects=True,
    )
