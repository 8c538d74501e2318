id: ibn-al-kufi
name:
  ar: ابن الكوفي
  en: Ibn al-Kufi
  translit: Ibn al-Kūfī
born: 254
died: 348
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن عبيد
  kunya:
    - أبو الحسن
  nisba:
    - الأسدي
sources:
  - work: kahhala
    at: 7/213
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/680
    for:
      - name
      - born
      - died
review:
  status: model-labelled
