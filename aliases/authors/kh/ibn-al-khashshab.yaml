id: ibn-al-khashshab
name:
  ar: ابن الخشاب
  en: Ibn al-Khashshab
born: 492
died: 567
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - عبد الله بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  shamela: 2885
  openiti: 0567IbnKhashshabBaghdadi
  tdv: ibnul-hassab
sources:
  - work: kahhala
    at: 6/20
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/456
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hassab
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
