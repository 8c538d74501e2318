id: al-tahawi
name:
  ar: الطحاوي
  en: al-Tahawi
  translit: al-Ṭaḥāwī
born: 239
died: 321
prominence: 4
school: hanafi
tradition: sunni
regions:
  - egypt
teachers:
  - al-muzani
  - al-nasai
aliases:
  full:
    - أحمد بن محمد بن سلامة
  kunya:
    - أبو جعفر
  nisba:
    - الطحاوي
    - الأزدي
    - الحجري
    - المصري
    - الحنفي
ids:
  shamela: 169
  openiti: 0321Tahawi
  wikidata: Q293771
  viaf: "10653417"
  tdv: tahavi
note: Egyptian Hanafi jurist and traditionist, author of a widely accepted creed.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
