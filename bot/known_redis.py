from adapters.redis.server import running_url
from bot.settings import Settings


def known_redis(settings: Settings) -> str | None:
    """The configured server, or the one that a running bot has started."""
    return settings.redis_url.get_secret_value() if settings.redis_url else running_url(settings.redis_dir)
