id: ibn-samura-al-jadi
name:
  ar: ابن سمرة الجعدي
  en: Ibn Samura al-Ja'di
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
