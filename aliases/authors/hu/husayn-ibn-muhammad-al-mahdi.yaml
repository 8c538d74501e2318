id: husayn-ibn-muhammad-al-mahdi
name:
  ar: حسين بن محمد المهدي
  en: Husayn ibn Muhammad al-Mahdi
prominence: 1
ids:
  shamela: 2252
review:
  status: model-labelled
