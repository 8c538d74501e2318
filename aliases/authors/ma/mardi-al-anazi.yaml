id: mardi-al-anazi
name:
  ar: مرضي العنزي
  en: Mardi al-Anazi
prominence: 1
ids:
  shamela: 1418
review:
  status: model-labelled
