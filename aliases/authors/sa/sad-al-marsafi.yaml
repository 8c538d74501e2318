id: sad-al-marsafi
name:
  ar: سعد المرصفي
  en: Sa'd al-Marsafi
prominence: 1
aliases:
  nisba:
    - المرصفي
ids:
  shamela: 2353
review:
  status: model-labelled
