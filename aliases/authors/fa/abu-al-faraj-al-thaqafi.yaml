id: abu-al-faraj-al-thaqafi
name:
  ar: أبو الفرج الثقفي
  en: Abu al-Faraj al-Thaqafi
died: 562
prominence: 1
aliases:
  full:
    - مسعود بن الحسن
  kunya:
    - أبو الفرج
  nisba:
    - الثقفي
    - الأصبهاني
ids:
  shamela: 1885
  openiti: 0562IbnHasanIsbahaniThaqafi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
