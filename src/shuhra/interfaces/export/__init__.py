"""The authority file in libraries' formats: SKOS with schema.org, and MARC 21 authority records."""
