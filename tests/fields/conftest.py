import pytest

from adapters.fields import load_field_reader


@pytest.fixture(scope="session")
def reader():
    return load_field_reader()


@pytest.fixture(scope="session")
def taxonomy(reader):
    return reader.taxonomy
