"""Running one job over many items on a Dask cluster, in order and in flat memory."""

import asyncio
import logging
import pickle
from collections.abc import Callable, Generator, Iterable
from functools import lru_cache, partial
from importlib.metadata import version
from typing import Any, TypeVar

from shuhra.errors import ShuhraError
from shuhra.extras import needing
from shuhra.parallel import in_batches

T = TypeVar("T")
R = TypeVar("R")

#: How long to wait for the scheduler to answer, and then for it to have a worker.
PATIENCE_SECONDS = 20


def on_cluster(work: Callable[[T], R], items: Iterable[T], address: str) -> Generator[R, None, None]:
    """Like `map`, on the workers of the scheduler at `address`. Each unpickles `work` once."""
    with needing("cluster", "--scheduler"):
        import distributed
        from distributed.comm.core import CommClosedError
    # Faults are reported as errors, so Dask needn't log them too.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        asyncio.run(_knock(address))
        client: Any = distributed.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise ShuhraError(f"Can't reach a Dask scheduler at {address}: {str(error) or 'no answer'}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            raise ShuhraError(f"The scheduler at {address} has no workers.") from None
        send = partial(client.submit, _run, version("shuhra"), pickle.dumps(work), pure=False)
        try:
            # Dask would look inside a list for tasks, and would rebuild the named tuples in it.
            workers = sum(client.nthreads().values())
            yield from in_batches(lambda batch: send(pickle.dumps(batch)), items, workers)
        except (
            distributed.KilledWorker,
            distributed.CancelledError,
            CommClosedError,
        ) as error:
            raise ShuhraError(
                f"The cluster at {address} failed ({type(error).__name__}). Its logs say why; check that "
                "every worker has Shuhra installed and enough memory."
            ) from None


async def _knock(address: str) -> None:
    """Dask's client waits for ever on a port that is open and is no scheduler's, such as the dashboard's."""
    from distributed.comm.core import connect
    from distributed.security import Security

    options = Security().get_connection_args("client")  # type: ignore[no-untyped-call]
    connection = await asyncio.wait_for(connect(address, **options), PATIENCE_SECONDS)  # type: ignore[no-untyped-call]
    await connection.close()


def _run(release: str, work: bytes, batch: bytes) -> list[Any]:
    return list(map(_unpickled(release, work), pickle.loads(batch)))


@lru_cache(maxsize=1)
def _unpickled(release: str, work: bytes) -> Any:
    if version("shuhra") != release:
        raise ShuhraError(f"A worker has Shuhra {version('shuhra')}, and this machine has {release}.")
    try:
        return pickle.loads(work)
    except ShuhraError as error:
        raise ShuhraError(f"A worker needs the same artifact at the same path. {error.message}") from None
