id: hisham-al-uqda
name:
  ar: هشام آل عقدة
  en: Hisham Al Uqda
prominence: 1
ids:
  shamela: 1117
review:
  status: model-labelled
