id: sulayman-ibn-salim-al-suhaymi
name:
  ar: سليمان بن سالم السحيمي
  en: Sulayman ibn Salim al-Suhaymi
prominence: 1
ids:
  shamela: 1527
review:
  status: model-labelled
