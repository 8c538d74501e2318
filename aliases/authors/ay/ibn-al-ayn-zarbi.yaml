id: ibn-al-ayn-zarbi
name:
  ar: ابن العين زربي
  en: Ibn al-Ayn Zarbi
  translit: Ibn al-ʻAyn Zarbī
died: 548
prominence: 2
fields:
  - physician
regions:
  - egypt
aliases:
  full:
    - عدنان بن نصر بن منصور
  kunya:
    - أبو نصر
  laqab:
    - موفق الدين
ids:
  tdv: aynizerbi
sources:
  - work: kahhala
    at: 6/273
    for:
      - name
      - died
  - work: hadiyya
    at: 1/662
    for:
      - name
      - died
  - work: tdv
    at: aynizerbi
    for:
      - name
      - died
  - work: fihrist
    at: person_309625826
    for:
      - name
review:
  status: model-labelled
