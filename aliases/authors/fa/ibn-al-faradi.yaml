id: ibn-al-faradi
name:
  ar: ابن الفرضي
  en: Ibn al-Faradi
born: 351
died: 403
prominence: 2
aliases:
  full:
    - عبد الله بن محمد بن يوسف بن نصر
  kunya:
    - أبو الوليد
  nisba:
    - الأزدي
    - القرطبي
ids:
  shamela: 691
  openiti: 0403IbnFaradi
  wikidata: Q2846653
  lc: n85370059
  tdv: ibnul-faradi
sources:
  - work: kahhala
    at: 6/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/449
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-faradi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
