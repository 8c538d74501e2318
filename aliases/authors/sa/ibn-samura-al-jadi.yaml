id: ibn-samura-al-jadi
name:
  ar: ابن سمرة الجعدي
  en: Ibn Samura al-Ja'di
born: 547
died: after 586
prominence: 2
school: shafii
regions:
  - yemen
aliases:
  known-as:
    - عمر الجعدي
  full:
    - عمر بن علي بن سمرة
  nisba:
    - الجعدي
ids:
  shamela: 3160
  openiti: 0586Jacdi
  tdv: ibn-semure-el-cadi
sources:
  - work: kahhala
    at: 7/299
    for:
      - name
      - born
    says:
      died: 586
  - work: tdv
    at: ibn-semure-el-cadi
    for:
      - name
      - born
  - work: shamela
    for:
      - died
review:
  status: model-labelled
