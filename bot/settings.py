"""Every setting, read from `TAILGATE_*` variables or a `.env` file."""

from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from adapters.models.catalog import ModelSet
from core.errors import BadInput
from core.locale import Region


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _redis_url(url: SecretStr) -> SecretStr:
    from redis.connection import parse_url

    parse_url(url.get_secret_value())
    return url


_Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TAILGATE_", env_file=".env", extra="ignore", env_ignore_empty=True)

    data_dir: _Folder = user_data_path("tailgate")
    cache_dir: _Folder = user_cache_path("tailgate")
    region: Annotated[Region, BeforeValidator(_lower)] = "us"
    redis_url: Annotated[SecretStr, AfterValidator(_redis_url)] | None = None
    http_host: str = "127.0.0.1"
    http_port: int | None = Field(None, ge=1, le=65535)
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_lower)] = "info"

    fetch: bool = True
    law_api_key: SecretStr | None = None
    ecfr_base_url: HttpUrl = HttpUrl("https://www.ecfr.gov")
    dol_base_url: HttpUrl = HttpUrl("https://data.dol.gov")
    korean_law_base_url: HttpUrl = HttpUrl("https://www.law.go.kr")
    csi_base_url: HttpUrl = HttpUrl("https://www.data.go.kr")
    chinese_law_base_url: HttpUrl = HttpUrl(
        "https://raw.githubusercontent.com/LawRefBook/Laws/2f4c5c23716267af9dbebbbbd6cbbf732b101981"
    )

    push_time: time = time(6, 30)
    messages_per_minute: int = Field(30, ge=1)

    telegram_token: SecretStr | None = None
    telegram_base_url: HttpUrl = HttpUrl("https://api.telegram.org")
    telegram_webhook_url: HttpUrl | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_sends_per_second: float = Field(29, gt=0)

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_base_url: HttpUrl = HttpUrl("https://slack.com/api/")

    local_worker: bool = True
    device: Annotated[Literal["auto", "cpu", "cuda"], BeforeValidator(_lower)] = "auto"
    worker_threads: int = Field(0, ge=0)
    embed_model: str = "ibm-granite/granite-embedding-107m-multilingual"
    rank_model: str = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
    read_model: str = "deepset/tinyroberta-squad2"
    fields_model: _Folder | None = None
    speech_model: str = "openai/whisper-small"

    @property
    def library_file(self) -> Path:
        return self.data_dir / "library.sqlite"

    @property
    def redis_dir(self) -> Path:
        return self.data_dir / "redis"

    @property
    def vector_cache(self) -> Path:
        return self.cache_dir / f"vectors-{self.models.signature('embed')}.sqlite"

    @property
    def models(self) -> ModelSet:
        return ModelSet(self.embed_model, self.rank_model, self.read_model)

    @model_validator(mode="after")
    def _field_heads_bring_their_encoder(self) -> Self:
        if self.fields_model:
            if not (self.fields_model / "fields.npz").is_file():
                raise ValueError("TAILGATE_FIELDS_MODEL must be a folder that `tailgate train fields` wrote")
            if "embed_model" in self.model_fields_set and Path(self.embed_model).absolute() != self.fields_model:
                raise ValueError("TAILGATE_FIELDS_MODEL brings its own embedder, so unset TAILGATE_EMBED_MODEL")
            self.embed_model = str(self.fields_model)
        return self

    @model_validator(mode="after")
    def _webhooks_can_be_checked(self) -> Self:
        if self.telegram_webhook_url and not _filled(self.telegram_webhook_secret):
            raise ValueError("TAILGATE_TELEGRAM_WEBHOOK_URL needs a TAILGATE_TELEGRAM_WEBHOOK_SECRET that is not empty")
        slack_over_http = self.slack_bot_token and not self.slack_app_token
        if slack_over_http and not _filled(self.slack_signing_secret):
            raise ValueError(
                "TAILGATE_SLACK_BOT_TOKEN needs TAILGATE_SLACK_APP_TOKEN, "
                "or a TAILGATE_SLACK_SIGNING_SECRET that is not empty"
            )
        if (slack_over_http or self.telegram_webhook_url) and not self.http_port:
            raise ValueError("TAILGATE_HTTP_PORT must be set to receive events over HTTP")
        return self


def _filled(secret: SecretStr | None) -> bool:
    return bool(secret and secret.get_secret_value().strip())


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The value is left out, since it may be a secret.
        first = error.errors()[0]
        name = f"TAILGATE_{str(first['loc'][0]).upper()}: " if first["loc"] else ""
        raise BadInput(name + first["msg"].removeprefix("Value error, ")) from None
