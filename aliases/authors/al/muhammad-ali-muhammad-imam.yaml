id: muhammad-ali-muhammad-imam
name:
  ar: محمد علي محمد إمام
  en: Muhammad Ali Muhammad Imam
prominence: 1
ids:
  shamela: 2437
review:
  status: model-labelled
