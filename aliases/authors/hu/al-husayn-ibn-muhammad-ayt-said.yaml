id: al-husayn-ibn-muhammad-ayt-said
name:
  ar: الحسين بن محمد آيت سعيد
  en: al-Husayn ibn Muhammad Ayt Sa'id
prominence: 1
ids:
  shamela: 2023
review:
  status: model-labelled
