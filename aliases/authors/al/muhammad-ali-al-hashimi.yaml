id: muhammad-ali-al-hashimi
name:
  ar: محمد علي الهاشمي
  en: Muhammad Ali al-Hashimi
prominence: 2
ids:
  shamela: 2537
review:
  status: model-labelled
