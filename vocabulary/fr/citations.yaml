see:
  - voir
  - voir aussi

narrated:
  - rapporté par

editor:
  - éd.
  - édité par
  - trad.
  - traduit par
  - texte établi par

publisher:
  - Éditions
  - Librairie
  - Imprimerie

place:
  - Beyrouth
  - Le Caire
  - Damas
  - Alger
  - Leyde

printing:
  - s.d.
  - réimpr.

volume:
  - t.
  - tome
