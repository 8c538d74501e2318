id: abu-umar-al-talamanki
name:
  ar: أبو عمر الطلمنكي
  en: Abu Umar al-Talamanki
  translit: Abū ʻUmar al-Ṭalamankī
died: 429
prominence: 2
fields:
  - reciter
  - traditionist
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد بن عبد الله
  nisba:
    - المعافري
ids:
  tdv: meafiri
sources:
  - work: kahhala
    at: 2/123
    for:
      - name
      - died
  - work: tdv
    at: meafiri
    for:
      - name
      - died
review:
  status: model-labelled
