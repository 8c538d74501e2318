id: abd-al-rahman-habannaka
name:
  ar: عبد الرحمن حبنكة الميداني
  en: Abd al-Rahman Habannaka al-Maydani
died: 1425
prominence: 3
aliases:
  known-as:
    - عبد الرحمن حبنكة
  full:
    - عبد الرحمن بن حسن حبنكة
  nisba:
    - الميداني
    - الدمشقي
ids:
  shamela: 907
review:
  status: model-labelled
