id: ibn-amir-al-shami
name:
  ar: ابن عامر الشامي
  en: Ibn Amir al-Shami
  translit: Ibn ʻĀmir al-Shāmī
died: 118
prominence: 3
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - عبد الله بن عامر بن يزيد
  nisba:
    - اليحصبي
ids:
  tdv: ibn-amir
sources:
  - work: taqrib
    at: "3405"
    for:
      - died
  - work: tdv
    at: ibn-amir
    for:
      - died
review:
  status: model-labelled
