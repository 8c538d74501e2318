id: nasr-allah-al-dallal
name:
  ar: نصر الله الدلال
  en: Nasr Allah al-Dallal
  translit: Naṣr Allāh al-Dallāl
born: 1257
died: 1300
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - نصر الله بن عبد الله
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 13/96
    for:
      - name
      - born
      - died
review:
  status: model-labelled
