id: ibn-al-rumi
name:
  ar: ابن الرومي
  en: Ibn al-Rumi
  translit: Ibn al-Rūmī
born: 221
died: 283
prominence: 4
fields:
  - poet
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
  - work: kahhala
    at: 7/114
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/674
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnur-rumi
    for:
      - name
      - died
review:
  status: model-labelled
