from dataclasses import dataclass

import pytest
from yarl import URL

from tests.chat.lines import ROOF_WORK
from tests.fakes.platform import Sent
from tests.fakes.running_bot import RunningBot
from tests.fakes.slack import SlackUser


@dataclass
class Site:
    bot: RunningBot
    foreman: SlackUser
    post: dict
    talk: Sent
    invite: str = ""

    async def new_invite(self):
        await self.foreman.command("invite")
        self.invite = URL((await self.foreman.hears("Anyone with this link")).links[0]).query["start"]
        return await self.foreman.hears()

    async def hire(self, name="Ana", language="en"):
        if not self.invite:
            await self.new_invite()
        worker = self.bot.telegram.user(name, language)
        assert self.bot.slack.channels[self.foreman.channel] in (await worker.asks(f"/start {self.invite}")).text
        return worker


@pytest.fixture(scope="session")
def open_site():
    async def open_site(bot, name="riverside", work=ROOF_WORK):
        foreman = bot.slack.user(channel=bot.slack.channel(name))
        post = foreman.send(work)
        return Site(bot, foreman, post, await foreman.hears())

    return open_site


@pytest.fixture
async def site(bot, open_site):
    return await open_site(bot)


@pytest.fixture
def worker(bot):
    return bot.telegram.user()


@pytest.fixture(autouse=True)
def nothing_is_refused_or_fails(request):
    bot = request.getfixturevalue("bot") if "bot" in request.fixturenames else None
    before = bot and (len(bot.log), len(bot.telegram.violations), len(bot.slack.violations))
    yield
    if bot:
        assert ('"level": "error"' in bot.log[before[0] :]) == ("logs_an_error" in request.keywords)
        assert not bot.telegram.violations[before[1] :] + bot.slack.violations[before[2] :]
