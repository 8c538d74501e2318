died: Introduces a year of death, as in "d. 505".
born: Introduces a year of birth.
active: Introduces a time at which someone was alive.
living: Stands in place of a year of death.
about: Makes a year approximate.
after: Makes a year the earliest possible.
before: Makes a year the latest possible.
or: Joins two attested years.
hijri: Marks a year as AH.
common-era: Marks a year as CE. A word that is under "died" too means CE only after the year.
before-hijra: Marks a year as before the Hijra.
before-common-era: Marks a year as BCE.
century: Makes a number a century.
early: The first third of a century.
middle: The second third of a century.
late: The last third of a century.
teen: Adds ten to the ordinal before it.
ordinals: First, second, third and so on, in order.
filler: Stands inside a date and adds nothing to it.
