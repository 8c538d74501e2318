id: muhammad-masum-ibn-ali
name:
  ar: محمد معصوم بن علي
  en: Muhammad Ma'sum ibn Ali
died: 1351
prominence: 2
aliases:
  regional:
    - Ma'shum Ali Jombang
review:
  status: model-labelled
