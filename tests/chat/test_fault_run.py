from collections import Counter

from benchmarks import faults
from tests.fakes.platform import Sent


async def test_the_short_fault_run_loses_nothing(library_dir, tmp_path):
    figures = await faults.run(library_dir, tmp_path, faults.SHORT, seed=1)
    assert figures["replies expected"] > figures["messages"]
    assert {name: figures[name] for name in faults.FAILURES} == dict.fromkeys(faults.FAILURES, 0)


def test_the_audit_notices_each_kind_of_failure():
    expected = Counter({(1, "#1#"): 1, (1, "#2#"): 1, (1, "#3#"): 1, (1, "#4#"): 1})
    messages = [Sent(2, 0, "#1#"), *[Sent(1, 0, "#2#")] * 2, Sent(1, 0, "#3#", unconfirmed=True), Sent(1, 0, "#3#")]
    messages += [Sent(1, 0, "#4#", at=100), Sent(1, 0, "#4#")]
    assert list(faults.audit(expected, {}, messages, bot_kills=[100.1]).values()) == [1, 1, 1, 1, 1, 0]
