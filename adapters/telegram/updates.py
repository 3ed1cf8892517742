"""Telegram's updates as the core's messages."""

import re
from typing import Any

from telegram import Chat as TelegramChat
from telegram import ChatMember, Message, Update, User

from core.chat.messages import LONGEST_KEPT, Chat, Clip, Incoming
from core.locale import LANGUAGES

UPDATE_KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?\s*(.*)", re.DOTALL)


def _chat(chat: TelegramChat) -> Chat:
    return Chat("telegram", str(chat.id), "private" if chat.type == TelegramChat.PRIVATE else "group")


def _sender(user: User) -> dict[str, Any]:
    code = (user.language_code or "")[:2]
    return {"sender": str(user.id), "name": user.full_name, "language": code if code in LANGUAGES else None}


def _from_message(id: str, message: Message, user: User, me: User, *, edited: bool) -> Incoming | None:
    chat = _chat(message.chat)
    text = (message.text or message.caption or "")[:LONGEST_KEPT]
    text, mentions = re.subn(rf"(?<!\S)@{me.username}\b", "", text, flags=re.IGNORECASE)
    answered = message.reply_to_message
    replies_to = str(answered.message_id) if answered and answered.from_user == me else None
    to_us = chat.room == "private" or bool(mentions or replies_to)
    about = {"id": id, "chat": chat, "message": str(message.message_id), **_sender(user)}
    about |= {"replies_to": replies_to, "photo": message.photo[-1].file_id if message.photo else None}
    if command := _COMMAND.fullmatch(text.strip()):
        if edited or (command[2] and command[2].lower() != (me.username or "").lower()):
            return None
        return Incoming(kind="command", text=f"{command[1]} {command[3]}".strip(), **about)
    if (audio := message.voice or message.audio) and to_us and not edited:
        clip = Clip(audio.file_id, float(audio.to_dict()["duration"]), int(audio.file_size or 0))
        return Incoming(kind="voice", text=text.strip(), clip=clip, **about)
    if text.strip():
        return Incoming(kind="edit" if edited else "text", text=text.strip(), addressed=to_us, **about)
    is_content = message.text is not None or message.effective_attachment
    return Incoming(kind="unsupported", **about) if to_us and is_content and not edited else None


def incoming_from(update: Update, me: User) -> Incoming | None:
    id = f"telegram:{me.id}:{update.update_id}"
    if (press := update.callback_query) and press.message and press.data:
        chat, message = _chat(press.message.chat), str(press.message.message_id)
        return Incoming(id=id, chat=chat, kind="button", text=press.data, message=message, **_sender(press.from_user))
    if change := update.my_chat_member:
        left = change.new_chat_member.status in (ChatMember.BANNED, ChatMember.LEFT)
        return Incoming(id=id, chat=_chat(change.chat), kind="left") if left else None
    said = update.message or update.edited_message
    if said is None or said.from_user is None or said.from_user.is_bot:
        return None
    return _from_message(id, said, said.from_user, me, edited=update.message is None)
