salaf: The age of the first three generations.
early: The early scholars. Before a century or a dynasty, its first third.
later: The later scholars. Before a century or a dynasty, its last third.
classical: The age before modern times.
old: Old books or writers, with no more said.
post-classical: The age after the fall of Baghdad.
medieval: The Middle Ages.
early-modern: The age between the medieval and the modern.
modern: Modern times.
contemporary: Our own time.
pre-islamic: The age before Islam.
umayyad: The Umayyad age.
abbasid: The Abbasid age.
ayyubid: The Ayyubid age.
mamluk: The Mamluk age.
ottoman: The Ottoman age.
before: Ends a period before a date. This list, and others below, add to those of dates.yaml.
after: Starts a period after a date.
until: Ends a period with a date.
since: Starts a period with a date.
from: Starts a range, or joins a part to its century.
onwards: Follows a date that starts a period, as in "300 or later".
backwards: Follows a date that ends a period, as in "300 or earlier".
between: Introduces two dates.
and: Joins two dates.
century: Makes a number a century.
centuries: Makes numbers centuries.
ah: Marks a date as AH.
ce: Marks a date as CE.
start: The first third of a century or a dynasty.
middle: The second third.
end: The last third.
half: Follows or precedes an ordinal to name half a century.
living: The authors who are alive.
filler: Adds nothing to a period.
feminine-ordinals: First, second, third and so on, in order.
cardinals: One, two, three and so on, in order.
first: The "first" of "eleventh", where it differs.
twentieth: The twentieth.
twenty-first: The twenty-first.
