"""`tailgate backup` and `tailgate restore`."""

from datetime import UTC, datetime
from pathlib import Path

from adapters.backup.file import Backup, read_backup, write_backup
from adapters.backup.library import Rows
from adapters.backup.records import differs, read_records, write_records
from bot.records import open_records
from bot.settings import Settings
from core.errors import BadInput

_KINDS = {
    **dict.fromkeys(["sites", "invites", "posts"], "sites"),
    **dict.fromkeys(["person", "crew"], "people"),
    **dict.fromkeys(["briefings", "confirmed", "events", "seen"], "the report's records"),
}


def contents(backup: Backup) -> str:
    sites = sum(len(record.value) for record in backup.records if record.key == "sites")
    people = sum(record.key.startswith("person:") for record in backup.records)
    files = {item.source for item in backup.items if item.firm}
    official = sum(not item.firm for item in backup.items)
    return (
        f"Sites: {sites:,}. People: {people:,}. Records in all: {len(backup.records):,}. "
        f"Your own files: {len(files):,}. Official sections and accidents: {official:,}."
    )


async def back_up(settings: Settings, path: Path) -> Backup:
    async with open_records(settings) as redis:
        records = await read_records(redis)
    backup = Backup(made=datetime.now(UTC), records=records, items=Rows(settings.library_file).items())
    if not backup.records and not backup.items:
        raise BadInput(
            f"There is nothing to back up in {settings.data_dir}. "
            "Are TAILGATE_DATA_DIR and TAILGATE_REDIS_URL the same as the bot's?"
        )
    write_backup(path, backup)
    return backup


async def restore(settings: Settings, path: Path, *, overwrite: bool) -> Backup:
    """Returns what was taken. One that was cut off can be run again, since equal values are no clash."""
    backup = read_backup(path)
    async with open_records(settings) as redis:
        library, held = Rows(settings.library_file), {record.key: record for record in await read_records(redis)}
        backup.items = library.wanted(backup.items)
        changed = [record for record in backup.records if differs(record, held.get(record.key))]
        kinds = {_KINDS.get(record.key.partition(":")[0], "conversations") for record in changed}
        clashes = [*sorted(kinds), *sorted(library.replaced_by(backup.items))]
        if clashes and not overwrite:
            raise BadInput(
                f"Nothing was restored, because these differ from the backup: {', '.join(clashes[:10])}. "
                "Add --overwrite to replace them."
            )
        await write_records(redis, backup.records, held)
    library.put(backup.items)
    return backup
