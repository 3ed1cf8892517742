"""A site's region decides whose law applies; a person's language decides the words around it."""

from typing import Literal, get_args

Region = Literal["us", "kr", "cn"]
Language = Literal["en", "es", "ko", "zh"]

REGIONS: tuple[Region, ...] = get_args(Region)
LANGUAGES: tuple[Language, ...] = get_args(Language)

LAW_LANGUAGE: dict[Region, Language] = {"us": "en", "kr": "ko", "cn": "zh"}
EMERGENCY_NUMBER: dict[Region, str] = {"us": "911", "kr": "119", "cn": "120"}
USUAL_TIME_ZONE: dict[Region, str] = {"us": "America/New_York", "kr": "Asia/Seoul", "cn": "Asia/Shanghai"}
USUAL_WORKING_DAYS: dict[Region, tuple[int, ...]] = {"us": (*range(5),), "kr": (*range(6),), "cn": (*range(6),)}
LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "es": "Español", "ko": "한국어", "zh": "中文"}
