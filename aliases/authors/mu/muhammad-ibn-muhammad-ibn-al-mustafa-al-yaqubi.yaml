id: muhammad-ibn-muhammad-ibn-al-mustafa-al-yaqubi
name:
  ar: محمد بن محمد بن المصطفى اليعقوبي
  en: Muhammad ibn Muhammad ibn al-Mustafa al-Ya'qubi
prominence: 1
aliases:
  nisba:
    - اليعقوبي
ids:
  shamela: 3113
review:
  status: model-labelled
