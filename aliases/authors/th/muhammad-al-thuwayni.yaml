id: muhammad-al-thuwayni
name:
  ar: محمد الثويني
  en: Muhammad al-Thuwayni
prominence: 1
ids:
  shamela: 970
review:
  status: model-labelled
