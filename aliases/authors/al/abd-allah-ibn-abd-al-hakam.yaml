id: abd-allah-ibn-abd-al-hakam
name:
  ar: عبد الله بن عبد الحكم
  en: Abd Allah ibn Abd al-Hakam
died: 214
prominence: 2
school: maliki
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
  - work: kahhala
    at: 6/67
    for:
      - name
      - died
  - work: hadiyya
    at: 1/439
    for:
      - name
      - school
    says:
      died: 215
  - work: taqrib
    at: "3422"
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdulhakem-abdullah
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
