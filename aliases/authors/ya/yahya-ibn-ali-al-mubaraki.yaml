id: yahya-ibn-ali-al-mubaraki
name:
  ar: يحيى بن علي المباركي
  en: Yahya ibn Ali al-Mubaraki
prominence: 1
aliases:
  nisba:
    - المباركي
ids:
  shamela: 2176
review:
  status: model-labelled
