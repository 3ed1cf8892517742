"""What an operator sees of a bot that is running."""

from prometheus_client.parser import text_string_to_metric_families

from adapters.backup.file import read_backup
from tests.fakes.platform import until
from tests.fakes.running_bot import RunningBot
from tests.operating.sample import tailgate


async def scrape(bot):
    status, text = await bot.get("/metrics")
    assert status == 200
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    assert all(sample.name.startswith("tailgate_") for sample in samples)
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}


async def test_metrics_follow_questions_and_pushes(bot):
    before, worker, foreman = await scrape(bot), bot.telegram.user(), bot.slack.user()
    await worker.asks("How far must a ladder extend above the landing?")
    await bot.telegram.user().asks("What time does the canteen open on Saturdays?")
    await foreman.asks("Setting roof trusses today, crew of 6")
    await foreman.orders("today")
    await bot.idle()
    after = await scrape(bot)
    rise = {name: value - before.get(name, 0) for name, value in after.items()}
    assert rise["tailgate_events_total answered"] == rise["tailgate_events_total unanswered"] == 1
    assert 0 < after["tailgate_unanswered_ratio"] < 1
    assert rise["tailgate_pushes_total"] >= 1
    assert rise["tailgate_batch_size_sum"] >= rise["tailgate_batch_size_count"] >= 1
    assert rise["tailgate_reply_seconds_count"] >= 3
    assert (after["tailgate_workers"], after["tailgate_backlog models"]) == (1, 0)


async def test_doctor_probes_and_backup_leave_it_running(bot, tmp_path):
    await bot.slack.user(channel=bot.slack.channel("backed-up")).asks("Setting roof trusses today, crew of 6")
    redis = bot.part("redis").pid
    doctor = await tailgate(tmp_path, "doctor", **bot.settings)
    # Other tests give this bot sites in regions whose law it lacks.
    assert not [line for line in doctor.stdout.splitlines() if line.startswith("FAULT") and "Region" not in line]
    assert doctor.returncode == ("FAULT" in doctor.stdout)
    assert "1 running" in doctor.stdout
    for command in (["healthy"], ["healthy", "--worker"], ["backup", "b"]):
        assert (await tailgate(tmp_path, *command, **bot.settings)).returncode == 0
    assert "backed-up" in str(read_backup(tmp_path / "b").records)
    assert (bot.part("redis").pid, await bot.healthy()) == (redis, True)


async def test_health_fails_without_a_worker(tmp_path):
    async with RunningBot(tmp_path, local_worker=False) as bot:
        assert "does not answer" in (await tailgate(tmp_path, "healthy", **bot.settings)).stderr
        await bot.launch()

        async def serving():
            return "not healthy" in (await tailgate(tmp_path, "healthy", **bot.settings)).stderr

        await until(serving)
        assert await bot.get("/healthz") == (503, '{"redis": "ok", "worker": "none is running"}')
        assert (await scrape(bot))["tailgate_workers"] == 0
        assert (await tailgate(tmp_path, "healthy", "--worker", **bot.settings)).returncode == 1
