"""The number to call and a few safe steps. No rule is quoted."""

from core.catalogue import Voice, sayable
from core.chat.messages import Block
from core.locale import EMERGENCY_NUMBER, Region

TROUBLES = {
    "fall": sayable("a fall"),
    "shock": sayable("contact with electricity"),
    "buried": sayable("a cave-in"),
    "air": sayable("bad air"),
    "bleeding": sayable("heavy bleeding"),
    "heat": sayable("heat illness"),
    "fire": sayable("a fire or explosion"),
    "gas": sayable("a gas leak"),
    "chemical": sayable("exposure to a chemical"),
    "collapse": sayable("someone unconscious or very ill"),
    "hanging": sayable("someone hanging in a harness"),
}
_FIRE_BRIGADE: dict[Region, str] = {"cn": "119"}  # where the ambulance has another number
_STEPS = {
    "fall": sayable(
        "Don't move them unless staying is more dangerous.\nKeep their head and neck still.\n"
        "If they aren't breathing, start CPR."
    ),
    "shock": sayable(
        "Don't touch them, or anything they touch, until the power is off.\n"
        "Stay far from fallen lines and from any machine that touches one.\n"
        "Once it is safe: if they aren't breathing, start CPR."
    ),
    "buried": sayable(
        "Everyone who can must get out now, and stay out: it can collapse at any moment.\n"
        "Shut off machines nearby, and don't dig with one.\n"
        "If anyone is buried, note where they were last seen."
    ),
    "air": sayable(
        "Don't go in after them: the same air will drop you too.\n"
        "Blow in fresh air, and pull them out only from outside.\n"
        "Once they are out: if they aren't breathing, start CPR."
    ),
    "bleeding": sayable(
        "Press hard on the wound and don't let go.\nLeave any object in the wound where it is.\n"
        "Keep them lying down and warm."
    ),
    "heat": sayable(
        "Move them to shade and cool them now with cold water or ice.\nGive no drink unless they are fully awake.\n"
        "Stay with them."
    ),
    "fire": sayable(
        "Get everyone out and away from fuel and gas cylinders.\nDon't go back in.\nCool any burn with running water."
    ),
    "gas": sayable(
        "Get everyone away, upwind, and call from there.\nNo flames, engines or switches.\n"
        "Don't try to stop the leak. Call the gas company next."
    ),
    "chemical": sayable(
        "Get them away from it without exposing yourself.\nRinse eyes or skin with plenty of water, and keep rinsing.\n"
        "Have the label or safety data sheet ready for the medics."
    ),
    "collapse": sayable(
        "Check that the area is safe before you go near.\n"
        "If they aren't breathing normally, push hard and fast on the centre of the chest, and send for an AED.\n"
        "If they are breathing, stay with them and give nothing by mouth."
    ),
    "hanging": sayable(
        "Minutes count in a harness: start the rescue plan now.\n"
        "Have them keep moving their legs, and don't cut the line.\n"
        "Anyone who goes to help must be tied off."
    ),
    "general": sayable(
        "Stop work, and don't put yourself in danger.\n"
        "Don't move anyone who is hurt unless staying is more dangerous.\n"
        "Press on any bleeding. If they aren't breathing, start CPR."
    ),
}


def call_if_hurt(region: Region, say: Voice) -> Block:
    """For wherever an emergency that we failed to recognise may end up."""
    return Block("note", say("If anyone is hurt or in danger, call {number} now.", number=EMERGENCY_NUMBER[region]))


def emergency_blocks(trouble: str, region: Region, say: Voice, address: str = "") -> list[Block]:
    ambulance, brigade = EMERGENCY_NUMBER[region], _FIRE_BRIGADE.get(region)
    first = brigade if brigade and trouble in ("fire", "gas") else ambulance
    blocks = [Block("heading", say("🚨 Call {number} now.", number=first))]
    if first == brigade:
        blocks.append(Block("text", say("If someone is hurt, call {number} now.", number=ambulance)))
    elif brigade:
        blocks.append(Block("text", say("For a fire or a rescue, call {number} too.", number=brigade)))
    if address:
        blocks.append(Block("text", say("Tell them the site's address: {address}", address=address)))
    steps = [*say(_STEPS[trouble]).split("\n"), say("Send someone to meet the responders, and tell the foreman.")]
    return [*blocks, Block("text", "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1)))]
