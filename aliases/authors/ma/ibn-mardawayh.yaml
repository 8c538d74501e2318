id: ibn-mardawayh
name:
  ar: ابن مردويه
  en: Ibn Mardawayh
  translit: Ibn Mardawayh
born: 323
died: 410
prominence: 3
tradition: sunni
fields:
  - traditionist
  - exegete
regions:
  - iran
teachers:
  - al-tabarani
aliases:
  known-as:
    - أبو بكر بن مردويه
  full:
    - أحمد بن موسى بن مردويه بن فورك
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
ids:
  shamela: 270
  openiti: 0410IbnMardawayh
  tdv: ibn-merduye
sources:
  - work: kahhala
    at: 2/190
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/71
    for:
      - name
      - died
  - work: tdv
    at: ibn-merduye
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
