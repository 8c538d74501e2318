id: khalil-al-arabi
name:
  ar: خليل العربي
  en: Khalil al-Arabi
prominence: 1
ids:
  shamela: 2629
review:
  status: model-labelled
