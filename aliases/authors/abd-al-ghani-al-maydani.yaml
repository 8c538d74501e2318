id: abd-al-ghani-al-maydani
name:
  ar: عبد الغني الميداني
  en: Abd al-Ghani al-Maydani
died: 1298
prominence: 3
aliases:
  known-as:
    - الغنيمي الميداني
  full:
    - عبد الغني بن طالب بن حمادة
  nisba:
    - الغنيمي
    - الميداني
    - الدمشقي
    - الحنفي
ids:
  shamela: 1276
  openiti: 1298IbnTalibDimashqiMaydani
  wikidata: Q4702880
review:
  status: model-labelled
