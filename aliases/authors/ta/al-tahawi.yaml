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
fields:
  - jurist
  - traditionist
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
  - work: kahhala
    at: 2/107
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/58
    for:
      - name
      - died
      - school
    says:
      born: 229
  - work: tdv
    at: tahavi
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
