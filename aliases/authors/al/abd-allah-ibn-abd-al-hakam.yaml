id: abd-allah-ibn-abd-al-hakam
name:
  ar: عبد الله بن عبد الحكم
  en: Abd Allah ibn Abd al-Hakam
died: 214
prominence: 2
aliases:
  known-as:
    - ابن عبد الحكم
    - ابن عبد الحكم الفقيه
  full:
    - عبد الله بن عبد الحكم بن أعين
  kunya:
    - أبو محمد
  nisba:
    - المصري
    - المالكي
ids:
  shamela: 1732
  openiti: 0214IbnCabdHakamMisri
  wikidata: Q12223514
  tdv: ibn-abdulhakem-abdullah
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
