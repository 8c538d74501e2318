id: ibn-amir-al-shami
name:
  ar: ابن عامر الشامي
  en: Ibn Amir al-Shami
  translit: Ibn ʻĀmir al-Shāmī
died: 118
prominence: 3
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
