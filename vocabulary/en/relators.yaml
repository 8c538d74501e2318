author:
  - author
  - joint author
  - co-author
  - creator
  - aut
  - cre
translator:
  - translator
  - translation
  - translated by
  - trl
  - tr
  - trans
other:
  - editor
  - edt
  - scribe
  - scr
  - copyist
  - illustrator
  - ill
  - artist
  - art
  - owner
  - own
  - fmo
  - patron
  - pat
  - dedicatee
  - dte
  - donor
  - dnr
collective:
  - Works
  - Selections
  - Complete works
  - Prose works
  - Essays
  - Correspondence
  - Speeches
  - Sermons
  - Plays
  - Novels
  - Short stories
title:
  - main
  - alt
  - alternative
  - short
  - full
  - uniform
  - standard
  - display
  - variant
  - original
  - translated
  - parallel
  - supplied
  - transliterated
  - normalized
calendar-ah:
  - hijri
  - hijra
  - islamic
  - qamari
  - ah
calendar-ce:
  - gregorian
  - julian
  - christian
  - ce
  - ad
calendar-other:
  - shamsi
  - solar
  - jalali
  - rumi
  - ottomanfiscal
  - ilahi
article:
  - al-
  - el-
  - the
  - a
  - an
