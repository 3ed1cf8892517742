"""One JSON object for each log line, on standard error, with no secrets."""

import json
import logging
from datetime import UTC, datetime
from urllib.parse import quote

from pydantic import SecretStr

from bot.settings import Settings

# These log URLs with tokens, or whole messages, below WARNING.
_TALKATIVE = ["aiohttp", "asyncio", "filelock", "httpcore", "httpx", "httpx2", "slack_bolt", "slack_sdk", "telegram"]


class _Formatter(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__()
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        message = super().format(record)
        for secret in self._secrets:
            message = message.replace(secret, "[secret]").replace(quote(secret), "[secret]")
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": when, "level": record.levelname.lower(), "logger": record.name, "message": message}
        return json.dumps(line, ensure_ascii=False)


def configure_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        _Formatter([value.get_secret_value() for _, value in settings if isinstance(value, SecretStr)])
    )
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.root.level))
