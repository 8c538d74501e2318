id: abu-musa-al-madini
name:
  ar: أبو موسى المديني
  en: Abu Musa al-Madini
born: 501
died: 581
prominence: 2
school: shafii
regions:
  - iran
teachers:
  - qiwam-al-sunna-al-asbahani
aliases:
  full:
    - محمد بن عمر بن أحمد بن عمر بن محمد
  kunya:
    - أبو موسى
  nisba:
    - المديني
    - الأصبهاني
ids:
  shamela: 1292
  openiti: 0581AbuMusaMadini
  tdv: ebu-musa-el-medini
sources:
  - work: kahhala
    at: 11/76
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: أبو موسى المديني
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-musa-el-medini
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
