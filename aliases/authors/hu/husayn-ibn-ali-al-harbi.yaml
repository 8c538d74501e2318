id: husayn-ibn-ali-al-harbi
name:
  ar: حسين بن علي الحربي
  en: Husayn ibn Ali al-Harbi
prominence: 1
aliases:
  nisba:
    - الحربي
ids:
  shamela: 3163
review:
  status: model-labelled
