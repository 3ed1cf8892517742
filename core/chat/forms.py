"""The two forms: a site's settings, and a post's fields."""

from core.chat.messages import Effects, Form, Input
from core.chat.posts import amend, fields_as_of
from core.chat.records import Amendment, Post, Site
from core.chat.site_settings import change_settings
from core.chat.sites import WEEKDAYS, open_site, region_names
from core.chat.turn import Turn
from core.errors import BadInput
from core.fields.taxonomy import WORK, Fields
from core.locale import LANGUAGE_NAMES


async def _settings_form(turn: Turn) -> Form:
    say, site = turn.say, await open_site(turn)
    days = {str(number): say(name) for number, name in enumerate(WEEKDAYS)}
    inputs = (
        Input("name", say("Name"), site.name),
        Input("address", say("Address, for emergency calls"), site.address),
        Input("region", say("Whose law applies"), site.region, region_names(say)),
        Input("language", say("Language"), site.language, {str(code): name for code, name in LANGUAGE_NAMES.items()}),
        Input("timezone", say("Time zone, such as America/Chicago"), site.time_zone),
        Input("time", say("Time of the morning case"), f"{site.push_time:%H:%M}"),
        Input("days", say("Working days"), ",".join(map(str, site.working_days)), days, several=True),
    )
    return Form("settings", say("Site settings"), say("Save"), inputs)


async def _field_inputs(turn: Turn, site: Site, post: Post) -> list[Input]:
    taxonomy, language = turn.advisor.taxonomy, turn.say.language
    fields = await fields_as_of(turn, site, post)
    inputs = []
    for name in taxonomy.names:
        value = fields.get(name)
        choices = {each: taxonomy.label(name, each, language, site.region) for each in taxonomy.choices(name)}
        shown = "" if value is None else str(value) if choices else taxonomy.label(name, value, language, site.region)
        inputs.append(
            Input(name, taxonomy.title(name, language), shown if not choices or shown in choices else "", choices)
        )
    return inputs


async def _post_of(turn: Turn, name: str) -> Post | None:
    return await turn.memory.post(turn.site.id, name.removeprefix("fields:")) if turn.site else None


async def open_form(turn: Turn, name: str) -> Form | None:
    if turn.crew_site or turn.incoming.chat.room == "group":
        return None
    if name == "settings":
        return await _settings_form(turn)
    post = await _post_of(turn, name)
    if turn.site is None or post is None:
        return None
    return Form(name, turn.say("Today's details"), turn.say("Save"), tuple(await _field_inputs(turn, turn.site, post)))


async def submit_form(turn: Turn) -> Effects:
    name, values = turn.incoming.text, turn.incoming.values
    site, post = turn.site, await _post_of(turn, name)
    if not values and (post or name == "settings"):
        return turn.tell(turn.say("I could not open that form. Please try again."))
    if name == "settings":
        return await change_settings(turn, values)
    if site is None or post is None:
        return turn.too_old()
    changed: Fields = {}
    work = []
    for given in await _field_inputs(turn, site, post):
        value = values.get(given.name, given.value).strip()
        if value == given.value:
            continue
        if not value or value in given.choices:
            changed[given.name] = value or None
            work += [given.choices[value]] if value and given.name in WORK else []
        elif (read := (await turn.advisor.classify(f"{given.label} {value}", site.region))[given.name]) is not None:
            changed[given.name] = read
        else:
            raise BadInput(
                turn.say("I can't read “{value}” as {field}, so nothing was changed.", value=value, field=given.label)
            )
    return await amend(turn, site, post, turn.incoming.id, Amendment(changed, " ".join(work))) if changed else []
