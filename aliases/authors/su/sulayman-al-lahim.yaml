id: sulayman-al-lahim
name:
  ar: سليمان اللاحم
  en: Sulayman al-Lahim
prominence: 1
ids:
  shamela: 2123
review:
  status: model-labelled
