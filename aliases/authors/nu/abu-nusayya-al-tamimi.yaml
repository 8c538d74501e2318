id: abu-nusayya-al-tamimi
name:
  ar: أبو نصية التميمي
  en: Abu Nusayya al-Tamimi
prominence: 1
ids:
  shamela: 2402
review:
  status: model-labelled
