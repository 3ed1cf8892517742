import pytest

from core.language import language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("how high can I go", "en"),
        ("scaffold", "en"),
        ("José fell off the roof", "en"),
        ("we are at the El Paso site today", "en"),
        ("what does 추락 mean in this rule", "en"),
        ("¿A qué altura?", "es"),
        ("a que altura ocupo arnes", "es"),
        ("cuantos feet necesita el ladder", "es"),
        ("gracias", "es"),
        ("GFCI 꼭 써야 돼요?", "ko"),
        ("ㅇㅋ", "ko"),
        ("PPE 谁出钱", "zh"),
        ("산업안전보건법 제38조", "ko"),
    ],
)
def test_tells_the_language(text, language):
    assert language_of(text) == language


@pytest.mark.parametrize("text", ["", "ok", "no", "👍", "42", "29 CFR 1926.501(b)(2)(i)", "제13조제2호", "第五十七条"])
def test_does_not_guess(text):
    assert language_of(text) is None
