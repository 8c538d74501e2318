id: akram-al-dulaymi
name:
  ar: أكرم الدليمي
  en: Akram al-Dulaymi
prominence: 1
ids:
  shamela: 1435
review:
  status: model-labelled
