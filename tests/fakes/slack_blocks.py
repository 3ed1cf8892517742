"""Slack's rules for blocks and views. A breach raises `ValueError`."""

import re
from html import unescape

_PING = re.compile(r"<(@[UW]\w+|![^>|]+)[^>]*>")
_BARE_PING = re.compile(r"(?<!\w)@(?:here|channel|everyone)\b")
_LINK = re.compile(r"<(https?://[^|>]+)(?:\|([^>]*))?>")


def _need(condition, what):
    if not condition:
        raise ValueError(what)


def _text(element, longest, kinds=("plain_text",)):
    _need(element["type"] in kinds, f"text must be one of {kinds}")
    _need(1 <= len(element["text"]) <= longest, f"text must have 1 to {longest} characters")
    return element["text"]


def read_message(call):
    """What a reader sees of a message, and whom it notifies."""
    fallback, blocks = call.get("text") or "", call.get("blocks") or []
    _need(fallback or blocks, "no_text")
    _need(len(fallback) <= 4000, "msg_too_long")
    _need(len(blocks) <= 50, "more than 50 blocks")
    lines, links, buttons, pings = [], [], {}, _PING.findall(fallback)

    def show(element):
        text = _text(element, 3000, ("plain_text", "mrkdwn"))
        if element["type"] == "mrkdwn":
            pings.extend(_PING.findall(text) + ([] if element.get("verbatim") else _BARE_PING.findall(text)))
            links.extend(unescape(url) for url, _ in _LINK.findall(text))
            text = unescape(_LINK.sub(lambda link: link[2] or link[1], text))
        lines.append(text)

    for block in blocks:
        elements = block.get("elements", [])
        match block["type"]:
            case "header":
                lines.append(_text(block["text"], 150))
            case "section":
                _need(len(block.get("fields", [])) <= 10, "more than 10 fields")
                for each in [*filter(None, [block.get("text")]), *block.get("fields", [])]:
                    show(each)
            case "context":
                _need(1 <= len(elements) <= 10, "a context holds 1 to 10 elements")
                for each in elements:
                    show(each)
            case "actions":
                _need(1 <= len(elements) <= 25, "actions hold 1 to 25 elements")
                _need(len({each["action_id"] for each in elements}) == len(elements), "an action_id repeats")
                for each in elements:
                    _need(1 <= len(each["value"]) <= 2000 and len(each["action_id"]) <= 255, "a button is too long")
                    buttons[_text(each["text"], 75)] = each["value"]
            case kind:
                _need(kind == "divider", f"unknown block {kind}")
    text = "\n".join(lines) if blocks else unescape(fallback)
    return {"text": text, "links": links, "buttons": buttons, "pings": sorted(set(pings))}


def check_view(view):
    _text(view["title"], 24)
    _text(view["submit"], 24)
    _need(len(view["blocks"]) <= 100 and len(view.get("private_metadata", "")) <= 3000, "the view is too large")
    _need(len({block["block_id"] for block in view["blocks"]}) == len(view["blocks"]), "a block_id repeats")
    for block in view["blocks"]:
        _text(block["label"], 2000)
        element = block["element"]
        if element["type"] == "plain_text_input":
            _need(len(element.get("initial_value", "")) <= element.get("max_length", 3000), "a value is too long")
            continue
        options = element["options"]
        _need(1 <= len(options) <= (10 if element["type"] == "checkboxes" else 100), "too many options")
        for option in options:
            _text(option["text"], 75)
            _need(1 <= len(option["value"]) <= 150, "an option's value is too long")
        chosen = [*element.get("initial_options", []), *filter(None, [element.get("initial_option")])]
        _need(all(each in options for each in chosen), "an initial option is not among the options")


def view_state(view, changes):
    """The state of a submitted view: what it showed, but for `changes`. Several choices are a list."""
    state = {}
    for block in view["blocks"]:
        name, element = block["block_id"], block["element"]
        options = {each["value"]: each for each in element.get("options", [])}
        if element["type"] == "checkboxes":
            picked = (
                [options[each] for each in changes[name]] if name in changes else element.get("initial_options", [])
            )
            value = {"selected_options": picked}
        elif options:
            picked = (changes[name] and options[changes[name]]) if name in changes else element.get("initial_option")
            value = {"selected_option": picked}
        else:
            value = {"value": changes.get(name, element.get("initial_value")) or None}
        state[name] = {element["action_id"]: {"type": element["type"], **value}}
    assert changes.keys() <= state.keys(), f"The view has only {list(state)}"
    return {"values": state}
