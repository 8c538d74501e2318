id: al-juwayni
name:
  ar: أبو المعالي الجويني
  en: Abu al-Ma'ali al-Juwayni
died: 478
prominence: 4
aliases:
  known-as:
    - الجويني
    - إمام الحرمين الجويني
  full:
    - عبد الملك بن عبد الله بن يوسف
  kunya:
    - أبو المعالي
  laqab:
    - ضياء الدين
    - ركن الدين
  nisba:
    - الجويني
    - النيسابوري
    - الشافعي
  epithet:
    - إمام الحرمين
ids:
  shamela: 1010
  openiti: 0478ImamHaramaynJuwayni
  wikidata: Q2584074
review:
  status: model-labelled
