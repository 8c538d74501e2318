id: zib-al-nisa
name:
  ar: زيب النساء
  en: Zib al-Nisa
died: 1113 or 1114
prominence: 2
regions:
  - south-asia
aliases:
  regional:
    - Zeb-un-Nissa
review:
  status: model-labelled
