id: sulayman-al-jasir
name:
  ar: سليمان الجاسر
  en: Sulayman al-Jasir
prominence: 1
ids:
  shamela: 2726
review:
  status: model-labelled
