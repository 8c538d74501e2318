id: abd-al-rahman-ibn-abd-allah-balfaqih
name:
  ar: عبد الرحمن بن عبد الله بلفقيه
  en: Abd al-Rahman ibn Abd Allah Balfaqih
died: 1162
prominence: 2
school: shafii
fields:
  - sufi
  - jurist
regions:
  - yemen
aliases:
  nisba:
    - العلوي
ids:
  openiti: 1162CabdRahmanBalfaqih
sources:
  - work: kahhala
    at: 5/148
    for:
      - name
      - died
      - school
  - work: openiti
    at: 1162CabdRahmanBalfaqih
    for:
      - name
review:
  status: model-labelled
