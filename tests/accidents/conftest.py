import pytest

from adapters.accident_data import load_vocabulary


@pytest.fixture(scope="session")
def vocabulary():
    return load_vocabulary()
