salaf:
  - salaf
  - first three generations

early:
  - early
  - earliest
  - formative
  - mutaqaddimun
  - mutaqaddimin

later:
  - late
  - later
  - mutaakhkhirun
  - mutaakhkhirin

classical:
  - classical
  - classic
  - classics
  - premodern
  - pre-modern
  - traditional
  - turath

old:
  - old
  - older
  - ancient
  - earlier
  - past
  - historical

post-classical:
  - post-classical
  - postclassical

medieval:
  - medieval
  - mediaeval
  - middle ages

early-modern:
  - early modern

modern:
  - modern
  - moderns
  - newer

contemporary:
  - contemporary
  - contemporaries
  - recent
  - present-day
  - modern-day
  - current

pre-islamic:
  - pre-Islamic
  - jahili

umayyad:
  - Umayyad
  - Umayyads

abbasid:
  - Abbasid
  - Abbasids

ayyubid:
  - Ayyubid
  - Ayyubids

mamluk:
  - Mamluk
  - Mamluks

ottoman:
  - Ottoman
  - Ottomans

before:
  - pre
  - prior to
  - earlier than
  - older than

after:
  - later than
  - newer than

until:
  - until
  - till
  - up to
  - up until
  - by
  - through
  - to
  - no later than
  - not after
  - in or before
  - on or before

since:
  - since
  - no earlier than
  - not before
  - in or after
  - on or after

from:
  - from

onwards:
  - onward
  - onwards
  - or later
  - and later
  - or after
  - and after
  - present
  - today
  - now

backwards:
  - or earlier
  - and earlier
  - or before
  - and before
  - or older
  - and older

between:
  - between

and:
  - and

centuries:
  - centuries

ah:
  - Hijra
  - Hegira
  - Islamic
  - after Hijra
  - after the Hijra

ce:
  - Gregorian
  - Christian
  - Common Era

start:
  - beginning
  - start

end:
  - end

half:
  - half

living:
  - still alive

filler:
  - of
  - during
  - years
  - who
  - author
  - authors
  - scholar
  - scholars
  - writers
  - book
  - books
  - works
  - texts
  - sources
  - period
  - era
  - age
  - times
  - calendar
  - only
  - th
  - st
  - nd
  - rd

cardinals:
  - one
  - two
  - three
  - four
  - five
  - six
  - seven
  - eight
  - nine
  - ten

twenty-first:
  - twenty-first
