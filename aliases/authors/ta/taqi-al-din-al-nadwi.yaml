id: taqi-al-din-al-nadwi
name:
  ar: تقي الدين الندوي
  en: Taqi al-Din al-Nadwi
prominence: 2
ids:
  shamela: 1014
review:
  status: model-labelled
