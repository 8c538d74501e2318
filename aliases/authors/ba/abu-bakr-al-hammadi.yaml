id: abu-bakr-al-hammadi
name:
  ar: أبو بكر الحمادي
  en: Abu Bakr al-Hammadi
prominence: 1
aliases:
  nisba:
    - الحمادي
ids:
  shamela: 3185
review:
  status: model-labelled
