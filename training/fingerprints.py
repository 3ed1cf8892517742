"""Record the text that each summary was checked against: `python -m training.fingerprints`, with the rules imported.

Run it after reading the entries that the log reports as changed, and mending their summaries.
"""

import yaml

from adapters.library.database import Database
from adapters.packaged import DATA
from adapters.question_lists import load_lists
from bot.settings import load_settings
from core.locale import REGIONS
from core.rules.lists import fingerprint
from core.rules.tree import RuleTree

if __name__ == "__main__":
    database = Database(load_settings().library_file)
    for region in REGIONS:
        tree = RuleTree(paragraph for section in database.sections(region) for paragraph in section.paragraphs)
        cites = {entry.cite for entry in load_lists(region).entries}
        if missing := sorted(cite for cite in cites if not tree.get(cite)):
            raise SystemExit(f"Not in the imported rules: {', '.join(missing[:10])}")
        path = DATA / "asking" / region / "fingerprints.yaml"
        path.parent.mkdir(exist_ok=True)
        prints = {each.key: fingerprint(tree, each) for each in tree if each.key in cites}
        path.write_text(yaml.safe_dump(prints, allow_unicode=True))
