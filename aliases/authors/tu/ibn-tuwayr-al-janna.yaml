id: ibn-tuwayr-al-janna
name:
  ar: ابن طوير الجنة
  en: Ibn Tuwayr al-Janna
  translit: Ibn Ṭuwayr al-Jannah
died: 1265
prominence: 2
fields:
  - historian
  - traveller
regions:
  - west-africa
aliases:
  ism:
    - أحمد
  nisba:
    - الحاجي
    - الواداني
ids:
  tdv: ibn-tuveyrulcenne
sources:
  - work: tdv
    at: ibn-tuveyrulcenne
    for:
      - name
      - died
review:
  status: model-labelled
