"""The site fields' definitions and vocabulary, from the package."""

import msgspec

from adapters.packaged import DATA, read_yaml
from core.fields.reader import FieldReader
from core.fields.taxonomy import FieldNames, FieldSpec, Taxonomy

FOLDER = DATA / "fields"


def load_taxonomy() -> Taxonomy:
    specs = msgspec.json.decode((DATA / "site-fields.json").read_bytes(), type=dict[str, FieldSpec])
    return Taxonomy(specs, read_yaml(FOLDER / "names.yaml", dict[str, FieldNames]))


def load_field_reader() -> FieldReader:
    return FieldReader(load_taxonomy())
