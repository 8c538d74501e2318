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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
