id: bandar-al-mihyani-al-utaybi
name:
  ar: بندر المحياني العتيبي
  en: Bandar al-Mihyani al-Utaybi
prominence: 1
aliases:
  nisba:
    - المحياني
    - العتيبي
ids:
  shamela: 3075
review:
  status: model-labelled
