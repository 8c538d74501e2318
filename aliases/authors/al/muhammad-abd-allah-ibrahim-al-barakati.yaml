id: muhammad-abd-allah-ibrahim-al-barakati
name:
  ar: محمد عبد الله إبراهيم البركاتي
  en: Muhammad Abd Allah Ibrahim al-Barakati
prominence: 1
ids:
  shamela: 292
review:
  status: model-labelled
