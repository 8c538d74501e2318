id: al-qasim-ibn-ali-al-zaynabi
name:
  ar: القاسم بن علي الزينبي
  en: al-Qasim ibn Ali al-Zaynabi
born: 529
died: 563
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - القاسم بن علي بن الحسين بن محمد بن علي
  kunya:
    - أبو نصر
  nisba:
    - الهاشمي
    - الزينبي
sources:
  - work: kahhala
    at: 8/107
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/828
    for:
      - name
      - died
      - school
review:
  status: model-labelled
