import pytest

from adapters.library.database import Database


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "data" / "library.sqlite")


@pytest.fixture
def write(tmp_path):
    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write
