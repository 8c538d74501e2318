"""From a query to ranked candidates and a status: read, retrieve, weigh the evidence, decide."""
