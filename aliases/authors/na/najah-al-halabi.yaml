id: najah-al-halabi
name:
  ar: نجاح الحلبي
  en: Najah al-Halabi
prominence: 1
ids:
  shamela: 1260
review:
  status: model-labelled
