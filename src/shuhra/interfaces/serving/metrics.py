"""Prometheus metrics. With several workers, the counts are those of them all."""

import os
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from shuhra.api import Resolver

#: The environment variable that makes prometheus_client keep its counts in a folder that workers share.
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
MEDIA_TYPE = "text/plain; version=0.0.4"

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics(Collector):
    """The counters, and gauges that are read from the resolver at each scrape."""

    def __init__(self) -> None:
        self.resolver: Resolver | None = None
        self.is_stale = False
        self._registry = CollectorRegistry()
        self._registry.register(self)
        own: CollectorRegistry | None = self._registry
        if SHARED_FOLDER in os.environ:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
            own = None
        self.requests = Counter("shuhra_requests", "HTTP requests.", ["route", "status"], registry=own)
        self.seconds = Histogram(
            "shuhra_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=own
        )
        self.answers = Counter("shuhra_answers", "Names resolved.", ["status"], registry=own)
        self.reloads = Counter("shuhra_reloads", "New artifacts tried.", ["outcome"], registry=own)
        for outcome in ("accepted", "refused"):
            self.reloads.labels(outcome)

    def text(self) -> bytes:
        """Everything, in Prometheus's text format."""
        return generate_latest(self._registry)

    def collect(self) -> Iterator[GaugeMetricFamily]:
        if self.resolver is None:
            return
        artifact = GaugeMetricFamily("shuhra_artifact_info", "The artifact in use.", labels=["content_hash"])
        artifact.add_metric([self.resolver.content_hash], 1)
        yield artifact
        yield GaugeMetricFamily("shuhra_artifact_stale", "1 if the latest file was refused.", self.is_stale)
        availability = self.resolver.availability()
        if availability.state != "not_configured":
            is_read = availability.state == "ok"
            yield GaugeMetricFamily("shuhra_indexed_ok", "1 if the indexed ids could be read.", is_read)
        if availability.indexed is not None:
            yield GaugeMetricFamily("shuhra_indexed_editions", "Editions indexed.", availability.indexed)
