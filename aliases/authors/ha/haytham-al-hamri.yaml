id: haytham-al-hamri
name:
  ar: هيثم الحمري
  en: Haytham al-Hamri
prominence: 1
ids:
  shamela: 840
review:
  status: model-labelled
