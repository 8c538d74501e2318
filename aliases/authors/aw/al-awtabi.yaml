id: al-awtabi
name:
  ar: العوتبي الصحاري
  en: al-Awtabi al-Suhari
died: about 511
prominence: 2
school: ibadi
aliases:
  known-as:
    - العوتبي
    - الصحاري
  full:
    - سلمة بن مسلم
  kunya:
    - أبو المنذر
  nisba:
    - العوتبي
    - الصحاري
    - العماني
    - الإباضي
ids:
  shamela: 459
  openiti: 0510CawtabiSuhari
  wikidata: Q23048308
review:
  status: model-labelled
