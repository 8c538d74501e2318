id: sami-amiri
name:
  ar: سامي عامري
  en: Sami Amiri
prominence: 2
ids:
  shamela: 1387
review:
  status: model-labelled
