id: ibn-uthman-al-miknasi
name:
  ar: ابن عثمان المكناسي
  en: Ibn Uthman al-Miknasi
  translit: Ibn ʻUthmān al-Miknāsī
died: 1213
prominence: 2
fields:
  - statesman
  - traveller
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد الوهاب بن عثمان
  kunya:
    - أبو عبد الله
ids:
  tdv: miknasi-ibn-osman
sources:
  - work: kahhala
    at: 10/270
    for:
      - name
      - died
  - work: kahhala
    at: 10/287
    for:
      - name
      - died
  - work: tdv
    at: miknasi-ibn-osman
    for:
      - name
      - died
review:
  status: model-labelled
