import asyncio
import gc

import pytest

from ardoise_service.model.refusals import NotFound
from ardoise_service.shielding import shielded


@pytest.mark.parametrize(("error", "logged"), [(NotFound, []), (KeyError, ["ardoise_service.shielding"])])
def test_work_outlives_its_caller_and_only_a_fault_of_it_is_logged(caplog, error, logged):
    steps = []

    async def work(may_end):
        await may_end.wait()
        steps.append("ended")
        raise error("GROUP_NOT_FOUND")

    async def hang_up():
        may_end = asyncio.Event()
        caller = asyncio.create_task(shielded(work(may_end)))
        await asyncio.sleep(0)
        caller.cancel()
        await asyncio.wait([caller])
        may_end.set()
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(hang_up())
    gc.collect()
    assert steps == ["ended"]
    assert [record.name for record in caplog.records if "GROUP_NOT_FOUND" in str(record.exc_info)] == logged
