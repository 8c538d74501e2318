id: muhammad-ibn-abd-allah-ghabban-al-subhi
name:
  ar: محمد بن عبد الله غبان الصبحي
  en: Muhammad ibn Abd Allah Ghabban al-Subhi
prominence: 1
ids:
  shamela: 1082
review:
  status: model-labelled
