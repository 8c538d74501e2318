frame:
  - laut
  - gemäß
frame-after:
  - zufolge
view:
  - Meinung von
  - Ansicht von
  - Meinung des
  - Ansicht des
  - bei
words:
  - sagt
  - sagen
  - schreibt
  - denkt
  - meint
on:
  - über
in:
  - im
compare:
  - vergleiche
and:
  - und
  - oder
by:
  - von
filler:
  - der
  - die
  - den
  - dem
asks:
  - wie
  - warum
people:
  - Gelehrte
  - Gelehrten
works:
  - Werke
  - Werken
  - Büchern
school:
  - Schule
  - Rechtsschule
