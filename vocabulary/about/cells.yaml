ditto: Stands in a table's cell for the value above it, as a ditto mark does.
nothing: Is what programs and people write in a cell that has no value.
no-year: Stands in a column of years for one that is unknown.
