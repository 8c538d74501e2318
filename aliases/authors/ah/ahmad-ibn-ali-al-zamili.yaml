id: ahmad-ibn-ali-al-zamili
name:
  ar: أحمد بن علي الزاملي
  en: Ahmad ibn Ali al-Zamili
prominence: 1
aliases:
  nisba:
    - الزاملي
ids:
  shamela: 2671
review:
  status: model-labelled
