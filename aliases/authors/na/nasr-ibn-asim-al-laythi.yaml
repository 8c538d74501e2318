id: nasr-ibn-asim-al-laythi
name:
  ar: نصر بن عاصم الليثي
  en: Nasr ibn Asim al-Laythi
  translit: Naṣr ibn ʻĀṣim al-Laythī
died: 89
prominence: 2
fields:
  - grammarian
  - reciter
regions:
  - iraq
aliases:
  full:
    - نصر بن عاصم
  nisba:
    - البصري
ids:
  tdv: nasr-b-asim
sources:
  - work: kahhala
    at: 13/89
    for:
      - name
      - died
  - work: tdv
    at: nasr-b-asim
    for:
      - name
      - died
review:
  status: model-labelled
