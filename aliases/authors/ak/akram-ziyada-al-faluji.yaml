id: akram-ziyada-al-faluji
name:
  ar: أكرم زيادة الفالوجي
  en: Akram Ziyada al-Faluji
prominence: 1
ids:
  shamela: 989
review:
  status: model-labelled
