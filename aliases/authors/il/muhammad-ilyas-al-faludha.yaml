id: muhammad-ilyas-al-faludha
name:
  ar: محمد إلياس الفالوذة
  en: Muhammad Ilyas al-Faludha
prominence: 1
ids:
  shamela: 2628
review:
  status: model-labelled
