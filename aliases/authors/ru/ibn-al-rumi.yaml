id: ibn-al-rumi
name:
  ar: ابن الرومي
  en: Ibn al-Rumi
  translit: Ibn al-Rūmī
born: 221
died: 283
prominence: 4
regions:
  - iraq
aliases:
  full:
    - علي بن العباس بن جريج
  kunya:
    - أبو الحسن
ids:
  openiti: 0283IbnRumi
  tdv: ibnur-rumi
note: Abbasid poet of Baghdad, known for description and satire.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
