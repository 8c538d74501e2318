id: ibn-mardawayh
name:
  ar: ابن مردويه
  en: Ibn Mardawayh
  translit: Ibn Mardawayh
born: 323
died: 410
prominence: 3
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
